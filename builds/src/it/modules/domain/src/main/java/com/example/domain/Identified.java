package com.example.domain;

import dev.dynaloom.Id;

public abstract class Identified {
  @Id private long id;

  public long getId() {
    return id;
  }

  public void setId(long id) {
    this.id = id;
  }
}
