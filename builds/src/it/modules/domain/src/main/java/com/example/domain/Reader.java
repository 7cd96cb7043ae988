package com.example.domain;

import dev.dynaloom.Entity;

@Entity
public class Reader extends Identified {
  private String name;

  public String getName() {
    return name;
  }

  public void setName(String name) {
    this.name = name;
  }
}
