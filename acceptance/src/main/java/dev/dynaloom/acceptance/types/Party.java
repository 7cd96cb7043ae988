package dev.dynaloom.acceptance.types;

import dev.dynaloom.Id;

/** Gives a bean an inherited id. */
abstract class Party {
  @Id private long id;

  public long getId() {
    return id;
  }

  public void setId(long id) {
    this.id = id;
  }
}
