package dev.dynaloom.acceptance.modelling;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
final class Team {
  @Id(1)
  private final String region;

  @Id(2)
  private final int number;

  Team(String region, int number) {
    this.region = region;
    this.number = number;
  }

  String region() {
    return region;
  }

  int number() {
    return number;
  }
}
