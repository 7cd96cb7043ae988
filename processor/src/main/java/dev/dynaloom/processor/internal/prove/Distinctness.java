package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dk.brics.automaton.Automaton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Proves that no two values, of one kind or of two, can have the same primary key. */
final class Distinctness {
  private final IndexLayout primary;
  private final Languages languages;
  private final Overlaps overlaps;
  private final Boundaries boundaries;
  private final SharedKeys shared;
  private final Diagnostics diagnostics;
  private final Set<String> doubted = new HashSet<>();
  private final Set<Set<String>> reported = new HashSet<>();

  Distinctness(
      IndexLayout primary,
      Languages languages,
      Boundaries boundaries,
      SharedKeys shared,
      Diagnostics diagnostics) {
    this.shared = shared;
    this.primary = primary;
    this.languages = languages;
    this.overlaps = new Overlaps(languages);
    this.boundaries = boundaries;
    this.diagnostics = diagnostics;
  }

  /** Returns the kinds for which the proof fails. */
  Set<String> prove(List<Kind> kinds, Occupants table) {
    for (Kind kind : kinds) {
      List<PossibleKeys> keys = kind.keysIn(primary).orElseThrow();
      for (Occupants.Occupant other : table.near(keys.get(0))) {
        if (kind.name().compareTo(other.kind().name()) < 0
            && !shareNamespace(kind, keys, other)
            && !Isolation.meetOnlyByImitation(kind, other.kind(), primary)
            && !kind.isOnlyImitableBy(other.keys())
            && !other.kind().isOnlyImitableBy(keys)) {
          overlaps
              .between(keys, other.keys())
              .filter(overlap -> !shared.accept(kind, other.kind()))
              .ifPresent(overlap -> report(kind, other.kind(), overlap));
        }
      }
      keys.forEach(shape -> proveUnambiguous(kind, shape, keys));
    }
    return doubted;
  }

  /** Guards of one namespace are meant to collide. */
  private static boolean shareNamespace(
      Kind kind, List<PossibleKeys> keys, Occupants.Occupant other) {
    return kind.role() == RowLayout.Role.GUARD
        && other.kind().role() == RowLayout.Role.GUARD
        && keys.get(0).lead().equals(other.keys().get(0).lead())
        && keys.get(0).template().label().equals(other.keys().get(0).template().label());
  }

  private void report(Kind first, Kind second, Overlaps.Overlap overlap) {
    doubted.add(first.name());
    doubted.add(second.name());
    Kind blamed = second.handMade() ? second : first;
    Kind other = second.handMade() ? first : second;
    ProofProblem problem = ProofProblem.COLLISION;
    if (!overlap.certain()) {
      problem = ProofProblem.UNPROVED;
    } else if (blamed.handMade()
        && Bookkeeping.isOurs(other.keysIn(primary).orElseThrow().get(0).template().label())) {
      problem = ProofProblem.RESERVED_KEY;
    }
    // Two edges that collide do so with their mirrors too, which is the same mistake.
    if (reported.add(new TreeSet<>(List.of(first.ownerOrName(), second.ownerOrName())))) {
      String remedy = remedy(blamed, other);
      diagnostics.report(
          problem, blamed.location(), describe(blamed), describe(other), overlap.display(), remedy);
    }
  }

  private String remedy(Kind blamed, Kind other) {
    if (shared.canBeToldApart(blamed, other)) {
      return "Give them different fixed text. If their values never meet, write overlapping = true in the @Keys of both";
    }
    return blamed.handMade()
        ? "Give them different fixed text"
        : "Give an edge a predicate of its own, or rename a type with type =";
  }

  private void proveUnambiguous(Kind kind, PossibleKeys shape, List<PossibleKeys> keys) {
    List<KeyPart> parts = shape.template().parts();
    for (int i = 0; i < parts.size(); i++) {
      int position = i;
      if (parts.get(i) instanceof KeyPart.Field field
          && !parts.subList(i + 1, parts.size()).stream()
              .allMatch(KeyPart.Literal.class::isInstance)
          && !isAloneElsewhere(field, keys)) {
        boundaries.runOn(shape, i).ifPresent(pair -> report(kind, shape, position, pair));
      }
    }
  }

  /** A field that another key attribute gives on its own needs no boundary in this one. */
  private static boolean isAloneElsewhere(KeyPart.Field field, List<PossibleKeys> keys) {
    return keys.stream().anyMatch(shape -> shape.template().fields().equals(List.of(field)));
  }

  private void report(Kind kind, PossibleKeys shape, int position, Boundaries.Pair pair) {
    doubted.add(kind.name());
    List<Automaton> after = new ArrayList<>();
    for (int i = position + 1; i < shape.length(); i++) {
      after.add(languages.part(shape, i, Map.of()));
    }
    Automaton rest = Automaton.concatenate(after);
    Optional<String> tail =
        Samples.word(
            Automaton.makeString(pair.shorter())
                .concatenate(rest)
                .intersection(Automaton.makeString(pair.longer()).concatenate(rest)));
    Map<Integer, String> given = new HashMap<>();
    IntStream.range(position, shape.length())
        .forEach(i -> given.put(i, i == position ? tail.orElse(pair.longer() + "…") : ""));
    String key = '"' + Samples.key(shape, given, false) + '"';
    String field = ((KeyPart.Field) shape.template().parts().get(position)).name();
    if (tail.isPresent()) {
      diagnostics.report(
          ProofProblem.AMBIGUOUS,
          kind.location(),
          describe(kind),
          reading(shape, position, pair.shorter(), tail.get()),
          reading(shape, position, pair.longer(), tail.get()),
          key,
          field);
    } else {
      diagnostics.report(
          ProofProblem.UNPROVED,
          kind.location(),
          describe(kind),
          "another with a shorter " + field,
          key);
    }
  }

  /** The values that {@code text} holds from a position on, if the field there is {@code first}. */
  private static String reading(PossibleKeys shape, int position, String first, String text) {
    List<KeyPart> parts = shape.template().parts();
    KeyTemplate rest =
        new KeyTemplate(shape.template().separator(), parts.subList(position + 1, parts.size()));
    StringJoiner values = new StringJoiner(", ", "(", ")");
    values.add(((KeyPart.Field) parts.get(position)).name() + " = " + first);
    new TreeMap<>(PossibleKeys.whole(rest, Map.of()).valuesIn(text.substring(first.length())))
        .forEach((name, value) -> values.add(name + " = " + value));
    return values.toString();
  }

  private String describe(Kind kind) {
    return kind.name()
        + kind.keysIn(primary).orElseThrow().stream()
            .map(PossibleKeys::display)
            .collect(Collectors.joining(" / ", " (", ")"));
  }
}
