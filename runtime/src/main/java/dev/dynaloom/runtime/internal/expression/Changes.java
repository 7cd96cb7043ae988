package dev.dynaloom.runtime.internal.expression;

import java.util.ArrayList;
import java.util.List;

/** Collects what a generated update names. Several changes to one place apply in order. */
public final class Changes {
  private final List<Change> changes = new ArrayList<>();

  public void add(Change change) {
    changes.add(change);
  }

  public List<Change> list() {
    return List.copyOf(changes);
  }
}
