package dev.dynaloom.acceptance.modelling;

import dev.dynaloom.Id;

abstract class Named<K> {
  @Id private K name;

  public K getName() {
    return name;
  }

  public void setName(K name) {
    this.name = name;
  }
}
