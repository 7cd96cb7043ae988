package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The key templates of one kind of row, in the table or in one index. */
public record KeyFormat(Label label, String note, CodeSpan partition, CodeSpan sort) {

  static List<KeyFormat> all(DesignUnderLoad design, IndexLayout index) {
    List<KeyFormat> kinds = new ArrayList<>();
    for (TypeLayout type : design.layout().types()) {
      for (RowLayout row : type.rows()) {
        row.placements().stream()
            .filter(placement -> Objects.equals(placement.index(), index.name()))
            .forEach(keys -> kinds.add(kind(design, type.name(), role(type, row, keys), keys)));
      }
    }
    for (AggregateLayout aggregate : design.layout().aggregates()) {
      Stream.concat(Stream.of(aggregate.key()), aggregate.indexes().stream())
          .filter(keys -> Objects.equals(keys.index(), index.name()))
          .forEach(keys -> kinds.add(kind(design, aggregate.source(), "running totals", keys)));
    }
    if (index.name() == null) {
      design.layout().catalogue().forEach(row -> kinds.add(predicate(row)));
    }
    return kinds;
  }

  private static KeyFormat kind(DesignUnderLoad design, String type, String role, Placement keys) {
    String when = keys.when().equals(When.ALWAYS) ? "" : "only when " + keys.when();
    boolean leaving =
        design.plan().leaving().stream()
            .anyMatch(old -> old.type().equals(type) && old.keys().equals(keys));
    return new KeyFormat(
        Label.of(design, type),
        Stream.of(role, when, leaving ? "leaving" : "")
            .filter(note -> !note.isEmpty())
            .collect(Collectors.joining(", ")),
        RowsSection.templates(keys.partition()),
        RowsSection.templates(keys.sort()));
  }

  private static String role(TypeLayout type, RowLayout row, Placement keys) {
    boolean twice = type.isSymmetric() && keys.index() == null;
    return switch (row.role()) {
      case MAIN -> twice ? "one row at each end" : "";
      case MIRROR ->
          twice ? "the other order, one row at each end" : "mirror: the same link, at another end";
      case GUARD -> "guard: claims a unique value";
      case LOOKUP -> "lookup: a copy for consistent reads";
      case HISTORY -> "history: one row per version";
    };
  }

  private static KeyFormat predicate(Layout.CatalogueRow row) {
    return new KeyFormat(
        new Label("predicate", null),
        "names a kind of edge for db.predicates(); written with the table, never by a link",
        new CodeSpan(row.partitionKey()),
        new CodeSpan(requireNonNullElse(row.sortKey(), "")));
  }
}
