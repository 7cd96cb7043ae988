package com.example.domain;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public final class Shelf {
  @Id private final String room;
  private final String label;

  public Shelf(String room, String label) {
    this.room = room;
    this.label = label;
  }

  public String getRoom() {
    return room;
  }

  public String getLabel() {
    return label;
  }
}
