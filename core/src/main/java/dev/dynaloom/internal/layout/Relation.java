package dev.dynaloom.internal.layout;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A reference as its node sees it: together with the type that refers. */
public record Relation(TypeLayout child, Reference reference) {
  /** Only for an enforced relation. */
  public String counter() {
    return Objects.requireNonNull(reference.counter());
  }

  /** One for each counter: the two ends of a symmetric edge are counted and listed together. */
  public static List<Relation> byCounter(List<Relation> enforced) {
    Set<String> counters = new HashSet<>();
    return enforced.stream().filter(relation -> counters.add(relation.counter())).toList();
  }
}
