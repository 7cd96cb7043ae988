package dev.dynaloom.acceptance.modelling;

import dev.dynaloom.Entity;

@Entity
class Agent extends Named<String> {
  private boolean active;

  public boolean isActive() {
    return active;
  }

  public void setActive(boolean active) {
    this.active = active;
  }
}
