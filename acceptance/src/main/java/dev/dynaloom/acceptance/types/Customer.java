package dev.dynaloom.acceptance.types;

import dev.dynaloom.Entity;
import dev.dynaloom.Nullable;

/** A bean, with an immutable class inside it. */
@Entity
final class Customer extends Party {
  private boolean active;
  private @Nullable String nickname = "unset";
  private @Nullable Address address;

  public boolean isActive() {
    return active;
  }

  public void setActive(boolean active) {
    this.active = active;
  }

  public @Nullable String getNickname() {
    return nickname;
  }

  public void setNickname(@Nullable String nickname) {
    this.nickname = nickname;
  }

  public @Nullable Address getAddress() {
    return address;
  }

  public void setAddress(@Nullable Address address) {
    this.address = address;
  }

  static final class Address {
    private final String city;
    private final int number;

    Address(String city, int number) {
      this.city = city;
      this.number = number;
    }

    String getCity() {
      return city;
    }

    int getNumber() {
      return number;
    }
  }
}
