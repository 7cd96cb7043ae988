package dev.dynaloom.processor.internal.prove;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.HandKeys;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.plan.Access;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The types whose keys are declared overlapping, and what it takes for each to keep to its own
 * rows.
 */
final class SharedKeys {
  private final Layout layout;
  private final Diagnostics diagnostics;

  /** For each kind that does overlap, the others. */
  private final Map<String, Set<String>> rivals = new HashMap<>();

  SharedKeys(TableModel model, Layout layout, Diagnostics diagnostics) {
    this.layout = layout;
    this.diagnostics = diagnostics;
    for (ItemType item : model.items()) {
      item.keys().stream()
          .filter(HandKeys::overlapping)
          .forEach(
              keys ->
                  whyNot(item, keys)
                      .ifPresent(
                          reason ->
                              diagnostics.report(
                                  ProofProblem.BAD_OVERLAP,
                                  keys.location(),
                                  item.javaClass(),
                                  reason)));
    }
  }

  /**
   * Takes two kinds whose keys can meet, and returns whether that is declared and can be checked.
   */
  boolean accept(Kind first, Kind second) {
    if (!isDeclared(first) || !isDeclared(second) || !canBeToldApart(first, second)) {
      return false;
    }
    rivals.computeIfAbsent(first.name(), name -> new TreeSet<>()).add(second.name());
    rivals.computeIfAbsent(second.name(), name -> new TreeSet<>()).add(first.name());
    return true;
  }

  /** Whether the option could serve two kinds whose keys can meet. */
  boolean canBeToldApart(Kind first, Kind second) {
    return first.handMade()
        && second.handMade()
        && (layout.typeAttribute() != null || rankOf(first) != rankOf(second));
  }

  /**
   * What holds of a kind's key, in place of a proof that it is its own; empty if it has no rival.
   */
  Optional<String> guarantee(@Nullable String kind) {
    return Optional.ofNullable(rivals.get(kind))
        .map(
            others ->
                "Its key can have the form of "
                    + String.join(", ", others)
                    + ". "
                    + (layout.typeAttribute() == null
                        ? "An id that gives another kind's key is refused."
                        : "Each read and write checks the row's " + layout.typeAttribute() + "."));
  }

  /** A query would skip the rows whose kind it cannot tell. */
  void requireKindsShow(Access access, PatternLayout pattern) {
    String attribute = layout.typeAttribute();
    IndexLayout index = layout.index(pattern.index());
    if (attribute == null
        || index.holds(attribute)
        || index.keys().stream().anyMatch(key -> key.name().equals(attribute))) {
      return;
    }
    pattern.kinds().stream()
        .filter(rivals::containsKey)
        .forEach(
            kind ->
                diagnostics.report(
                    ProofProblem.UNTYPED_INDEX,
                    access.location(),
                    access.name(),
                    String.valueOf(index.name()),
                    attribute,
                    kind,
                    String.join(" or ", Objects.requireNonNull(rivals.get(kind)))));
  }

  private Optional<String> whyNot(ItemType item, HandKeys keys) {
    if (keys.index() != null) {
      return Optional.of(
          "only the table's own keys must be unique. Move 'overlapping' to the @Keys without an index");
    }
    if (item.edge() != null) {
      return Optional.of("it is an edge. Declare it as an entity");
    }
    return layout.relationsTo(layout.type(item.typeName())).stream()
        .findFirst()
        .map(
            at ->
                at.child().name()
                    + " is counted in its row, and could be counted in another type's. Use 'enforced = false' on an edge, and a plain field for a reference");
  }

  private boolean isDeclared(Kind kind) {
    return kind.handMade() && layout.type(kind.ownerOrName()).isOverlapping();
  }

  private int rankOf(Kind kind) {
    return StoredRows.rankOf(layout.type(kind.ownerOrName()).main().key().templates());
  }
}
