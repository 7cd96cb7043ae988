package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.processor.internal.plan.Exclusion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A kind of row may have several keys in one index, under conditions that exclude each other. The
 * proofs take each for a kind of its own, so that they show a query to read its own alone.
 */
record Alternatives(Layout layout, Diagnostics diagnostics) {
  /**
   * The kinds, then one for each key that a {@link Kind} leaves out: it has the last in an index.
   */
  List<Kind> addedTo(List<Kind> kinds) {
    Map<String, Kind> byName = new HashMap<>();
    kinds.forEach(kind -> byName.put(kind.name(), kind));
    List<Kind> all = new ArrayList<>(kinds);
    for (TypeLayout type : layout.types()) {
      for (RowLayout row : type.rows()) {
        for (Placement keys : row.indexes()) {
          if (!nameOf(row, keys).equals(row.kind())) {
            all.add(
                alternative(
                    Objects.requireNonNull(byName.get(row.kind())), nameOf(row, keys), keys));
          }
        }
      }
    }
    return all;
  }

  /** The pattern with those kinds. A row that could have other keys instead would be missed. */
  PatternLayout resolve(Access access, PatternLayout pattern) {
    if (layout.readsGroups(pattern)) {
      return pattern;
    }
    List<String> kinds = new ArrayList<>(pattern.kinds());
    for (int i = 0; i < kinds.size(); i++) {
      RowLayout row = layout.ownerOf(kinds.get(i)).row(kinds.get(i));
      for (Placement keys : row.indexes()) {
        if (pattern.reads(i, keys)) {
          kinds.set(i, nameOf(row, keys));
          requireExclusive(access, row, keys);
        }
      }
    }
    return pattern.withKinds(kinds);
  }

  private void requireExclusive(Access access, RowLayout row, Placement keys) {
    for (Placement rival : inSameIndex(row, keys)) {
      if (!rival.equals(keys) && !Exclusion.between(keys, rival)) {
        diagnostics.report(
            ProofProblem.MISSED_ROWS,
            access.location(),
            access.name(),
            display(keys),
            row.kind(),
            display(rival));
      }
    }
  }

  private Kind alternative(Kind kind, String name, Placement keys) {
    IndexLayout index = layout.index(keys.index());
    Map<String, List<String>> constants = kind.keysIn(index).orElseThrow().get(0).constants();
    Map<String, PossibleKeys> attributes = new HashMap<>();
    for (int i = 0; i < index.keys().size(); i++) {
      attributes.put(
          index.keys().get(i).name(), PossibleKeys.whole(keys.templates().get(i), constants));
    }
    return new Kind(
        name, kind.owner(), kind.tenant(), kind.role(), false, attributes, kind.location());
  }

  private static String nameOf(RowLayout row, Placement keys) {
    List<Placement> all = inSameIndex(row, keys);
    return keys.equals(all.get(all.size() - 1))
        ? row.kind()
        : row.kind() + " at " + display(keys) + " in " + keys.index();
  }

  private static List<Placement> inSameIndex(RowLayout row, Placement keys) {
    return row.indexes().stream()
        .filter(each -> Objects.equals(each.index(), keys.index()))
        .toList();
  }

  private static String display(Placement keys) {
    return keys.templates().stream().map(KeyTemplate::display).collect(Collectors.joining(" / "));
  }
}
