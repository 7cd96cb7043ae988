package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.model.Location;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Collects the changes that belong to one place in the model. */
record ChangeCollector(List<LockChange> found, Location location) {
  static final String UNAFFECTED = "Stored rows stay as they are.";

  ChangeCollector at(Location place) {
    return new ChangeCollector(found, place);
  }

  void safe(String what, String consequence) {
    found.add(new LockChange(LockChange.Impact.SAFE, what, consequence, location));
  }

  void caution(String what, String consequence) {
    found.add(new LockChange(LockChange.Impact.CAUTION, what, consequence, location));
  }

  void backfill(String what, String consequence) {
    found.add(new LockChange(LockChange.Impact.BACKFILL, what, consequence, location));
  }

  void breaking(String what, String consequence) {
    found.add(new LockChange(LockChange.Impact.BREAKING, what, consequence, location));
  }

  /** The keys of both, or the elements of either, in order. */
  static SortedSet<String> union(Collection<String> left, Collection<String> right) {
    SortedSet<String> all = new TreeSet<>(left);
    all.addAll(right);
    return all;
  }

  static List<String> minus(Collection<String> left, Collection<String> right) {
    return left.stream().filter(name -> !right.contains(name)).toList();
  }
}
