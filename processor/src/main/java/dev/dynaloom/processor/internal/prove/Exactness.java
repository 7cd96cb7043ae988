package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.plan.Access;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Proves that a query reads its own rows, all of them, and no others. */
record Exactness(
    Map<String, Kind> kinds,
    Set<String> colliding,
    Languages languages,
    Boundaries boundaries,
    Diagnostics diagnostics) {

  /** Returns what holds, and reports what does not. */
  List<String> prove(Access access, PatternLayout pattern, IndexLayout index, Occupants occupants) {
    List<PossibleKeys> range = range(access, pattern, index);
    List<String> proved = new ArrayList<>();
    if (coversItsOwn(access, pattern, index, range)) {
      proved.add(
          "Every row of "
              + String.join(", ", pattern.kinds())
              + " with the given values is in its range.");
    }
    if (bindsWholeValues(access, range, index.partition().size())) {
      proved.add("No value matches the keys of another, such as one that it begins.");
    }
    boolean exact = true;
    boolean repeats = false;
    for (Occupants.Occupant other : occupants.near(range.get(0))) {
      Optional<Overlaps.Overlap> overlap =
          pattern.kinds().contains(other.kind().name())
                  || other.kind().isOnlyImitableBy(range)
                  || Isolation.meetOnlyByImitation(
                      kindOf(pattern.kinds().get(0)), other.kind(), index)
                  || Spans.leavesOut(pattern, other.keys())
              ? Optional.empty()
              : new Overlaps(languages).between(range, other.keys());
      if (overlap.isPresent()
          && access.kind() == Access.Kind.NODE_WITH_EDGES
          && isSecondOrder(other.kind(), pattern)) {
        repeats = true;
      } else if (overlap.isPresent()) {
        exact = false;
        // Kinds that collide have been reported for that.
        if (!colliding.contains(other.kind().name())
            || Collections.disjoint(colliding, pattern.kinds())) {
          diagnostics.report(
              ProofProblem.FOREIGN_ROWS,
              access.location(),
              access.name(),
              display(range),
              other.kind().name(),
              overlap.get().display());
        }
      }
    }
    if (exact) {
      proved.add(
          "It reads no row of another kind"
              + (repeats ? ", apart from the second row of each qualified link." : "."));
    }
    return proved;
  }

  /**
   * The keys that the query reads, for any arguments: its templates up to the first unbound field.
   */
  private List<PossibleKeys> range(Access access, PatternLayout pattern, IndexLayout index) {
    Map<String, List<String>> constants = keysOf(pattern.kinds().get(0), index).get(0).constants();
    List<PossibleKeys> range = new ArrayList<>();
    pattern.partition().forEach(template -> range.add(PossibleKeys.whole(template, constants)));
    for (KeyTemplate template : pattern.sort()) {
      int bound =
          (int)
              template.parts().stream()
                  .takeWhile(
                      p -> !(p instanceof KeyPart.Field f) || pattern.by().contains(f.name()))
                  .count();
      boolean open = bound < template.parts().size() || access.kind() == Access.Kind.COLLECTION;
      range.add(new PossibleKeys(template, bound, open, constants));
      if (open) {
        break;
      }
    }
    while (range.size() < index.keys().size()) {
      range.add(PossibleKeys.anything(pattern.partition().get(0).separator()));
    }
    return range;
  }

  private boolean coversItsOwn(
      Access access, PatternLayout pattern, IndexLayout index, List<PossibleKeys> range) {
    for (String kind : pattern.kinds()) {
      List<PossibleKeys> keys = keysOf(kind, index);
      for (int i = 0; i < keys.size(); i++) {
        Optional<String> missed =
            outside(keys.get(i), range.get(i)).or(() -> Spans.missed(pattern, keys));
        if (missed.isPresent()) {
          diagnostics.report(
              ProofProblem.MISSED_ROWS,
              access.location(),
              access.name(),
              display(range),
              kind,
              missed.get());
          return false;
        }
      }
    }
    return true;
  }

  private Optional<String> outside(PossibleKeys row, PossibleKeys range) {
    if (row.template().equals(range.template()) || range.length() == 0) {
      return Optional.empty();
    }
    return Samples.word(languages.of(row, Map.of()).minus(languages.of(range, Map.of())));
  }

  private boolean bindsWholeValues(Access access, List<PossibleKeys> range, int partitionLength) {
    for (int attribute = 0; attribute < range.size(); attribute++) {
      PossibleKeys shape = range.get(attribute);
      List<KeyPart> parts = shape.template().parts().subList(0, shape.length());
      for (int i = 0; i < parts.size(); i++) {
        boolean last =
            !shape.open()
                && parts.subList(i + 1, parts.size()).stream()
                    .allMatch(KeyPart.Literal.class::isInstance);
        Optional<Boundaries.Pair> pair =
            parts.get(i) instanceof KeyPart.Field && !last
                ? boundaries.runOn(PossibleKeys.whole(shape.template(), shape.constants()), i)
                : Optional.empty();
        if (pair.isPresent()) {
          diagnostics.report(
              ProofProblem.PARTIAL_MATCH,
              access.location(),
              access.name(),
              ((KeyPart.Field) parts.get(i)).name(),
              attribute < partitionLength ? "partition" : "sort",
              shape.template().display(),
              Samples.key(shape, Map.of(i, pair.get().shorter()), false),
              Samples.key(shape, Map.of(i, pair.get().longer()), false));
          return false;
        }
      }
    }
    return true;
  }

  private boolean isSecondOrder(Kind kind, PatternLayout pattern) {
    return kind.role() == RowLayout.Role.MIRROR
        && pattern.kinds().stream()
            .anyMatch(own -> Objects.equals(kindOf(own).owner(), kind.owner()));
  }

  private List<PossibleKeys> keysOf(String kind, IndexLayout index) {
    return kindOf(kind).keysIn(index).orElseThrow();
  }

  private Kind kindOf(String name) {
    return Objects.requireNonNull(kinds.get(name));
  }

  private static String display(List<PossibleKeys> range) {
    return range.stream().map(PossibleKeys::display).collect(Collectors.joining(" / "));
  }
}
