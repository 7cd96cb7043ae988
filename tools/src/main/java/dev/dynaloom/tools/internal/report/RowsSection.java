package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.When;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Capacity;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.sample.SampleRow;
import dev.dynaloom.tools.internal.value.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys of each kind of row, and the sample rows as the table and each index hold them. */
public record RowsSection(List<IndexEntry> indexes) {
  private static final int MOST_CHARACTERS = 120;

  /** For the table and its indexes together, so that the page can be built and opened. */
  private static final int MOST_CELLS = 50_000;

  /** The table or an index. */
  public record IndexEntry(
      String name,
      String description,
      CodeSpan partitionKey,
      CodeSpan sortKey,
      List<KindEntry> kinds,
      List<Partition> partitions) {}

  /** The key templates of one kind of row. */
  public record KindEntry(Label label, String note, CodeSpan partition, CodeSpan sort) {}

  /** The rows that share a partition key. */
  public record Partition(CodeSpan key, int size, List<RowEntry> rows) {}

  /**
   * One sample row.
   *
   * @param note its role, unless it is a main row
   * @param readBy the numbers of the patterns whose example reads it here
   */
  public record RowEntry(
      boolean first, CodeSpan sort, Label label, String note, List<Cell> cells, String readBy) {}

  /**
   * One attribute.
   *
   * @param derived whether Dynaloom adds it, rather than the user's type
   */
  public record Cell(String name, CodeSpan value, boolean derived) {}

  static RowsSection of(DesignUnderLoad design, List<PatternEntry> patterns) {
    return new RowsSection(
        design.layout().places().stream().map(index -> entry(design, index, patterns)).toList());
  }

  private static IndexEntry entry(
      DesignUnderLoad design, IndexLayout index, List<PatternEntry> patterns) {
    String name = requireNonNullElse(index.name(), "table");
    List<PatternEntry> served = patterns.stream().filter(p -> p.place().equals(name)).toList();
    var readBy = new IdentityHashMap<SampleRow, String>();
    for (PatternEntry pattern : served) {
      if (pattern.example() != null) {
        String number = Integer.toString(pattern.number());
        pattern.example().rows().forEach(row -> readBy.merge(row, number, (a, b) -> a + " " + b));
      }
    }
    Map<List<String>, List<RowEntry>> groups = new LinkedHashMap<>();
    List<SampleRow> all = rowsOf(design, index);
    int widest = all.stream().mapToInt(row -> row.item().size()).max().orElse(1);
    int shown =
        Math.min(all.size(), Math.max(1, MOST_CELLS / design.layout().places().size() / widest));
    String cut =
        shown < all.size()
            ? " The first "
                + Amounts.number(shown)
                + " of "
                + Amounts.number(all.size())
                + " sample rows are shown."
            : "";
    for (SampleRow row : all.subList(0, shown)) {
      List<RowEntry> group =
          groups.computeIfAbsent(row.texts(index.partition()), key -> new ArrayList<>());
      group.add(entry(design, index, row, group.isEmpty(), readBy.getOrDefault(row, "")));
    }
    List<Partition> partitions = new ArrayList<>();
    groups.forEach((key, rows) -> partitions.add(new Partition(joined(key), rows.size(), rows)));
    return new IndexEntry(
        index.name() == null ? "The table" : name,
        describe(index) + serves(index, served) + cut,
        joined(index.partition().stream().map(TypedAttribute::name).toList()),
        joined(index.sort().stream().map(TypedAttribute::name).toList()),
        kinds(design, index),
        partitions);
  }

  private static String serves(IndexLayout index, List<PatternEntry> served) {
    String which =
        index.name() == null || served.isEmpty()
            ? Amounts.counted(served.size(), "pattern")
            : served.stream().map(PatternEntry::name).collect(Collectors.joining(", "));
    return " It serves " + which + ".";
  }

  static List<SampleRow> rowsOf(DesignUnderLoad design, IndexLayout index) {
    return design.samples().stream()
        .filter(row -> row.isIn(index))
        .sorted(SampleRow.orderOf(index))
        .toList();
  }

  private static RowEntry entry(
      DesignUnderLoad design, IndexLayout index, SampleRow row, boolean first, String readBy) {
    Map<String, Value> held = requireNonNull(Capacity.entry(design.layout(), index, row.item()));
    index.keys().forEach(key -> held.remove(key.name()));
    List<Cell> cells = new ArrayList<>();
    held.forEach(
        (name, value) -> {
          boolean derived =
              !row.value().containsKey(name)
                  || name.startsWith(Bookkeeping.COPY)
                  || name.startsWith(Bookkeeping.RECEIPT_PREFIX);
          cells.add(new Cell(name, new CodeSpan(shorten(value.display())), derived));
        });
    return new RowEntry(
        first,
        joined(row.texts(index.sort())),
        Label.of(design, row.type(), row.type().isEmpty() ? row.role() : row.type()),
        row.role().equals("main") || row.type().isEmpty() ? "" : row.role(),
        cells,
        readBy);
  }

  private static List<KindEntry> kinds(DesignUnderLoad design, IndexLayout index) {
    List<KindEntry> kinds = new ArrayList<>();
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
    return kinds;
  }

  private static KindEntry kind(DesignUnderLoad design, String type, String role, Placement keys) {
    String when = keys.when().equals(When.ALWAYS) ? "" : "only when " + keys.when();
    boolean leaving =
        design.plan().leaving().stream()
            .anyMatch(old -> old.type().equals(type) && old.keys().equals(keys));
    return new KindEntry(
        Label.of(design, type),
        Stream.of(role, when, leaving ? "leaving" : "")
            .filter(note -> !note.isEmpty())
            .collect(Collectors.joining(", ")),
        templates(keys.partition()),
        templates(keys.sort()));
  }

  private static String role(TypeLayout type, RowLayout row, Placement keys) {
    boolean twice = type.isSymmetric() && keys.index() == null;
    return switch (row.role()) {
      case MAIN -> twice ? "one row at each end" : "";
      case MIRROR -> twice ? "the other order, one row at each end" : "mirror";
      case GUARD -> "guard: claims a unique value";
      case LOOKUP -> "lookup: a copy for consistent reads";
      case HISTORY -> "history: one row per version";
    };
  }

  private static String describe(IndexLayout index) {
    String holds =
        switch (index.projection()) {
          case ALL -> "every attribute";
          case KEYS_ONLY -> "keys only";
          case INCLUDE -> "the keys and " + String.join(", ", index.included());
        };
    return switch (index.kind()) {
      case TABLE ->
          "Rows with one partition key are stored together, in the order of the sort key.";
      case GLOBAL -> "A global index: some rows again, under other keys, with " + holds + ".";
      case LOCAL -> "A local index: the same partitions in another order, with " + holds + ".";
    };
  }

  static CodeSpan templates(List<KeyTemplate> templates) {
    return joined(templates.stream().map(KeyTemplate::display).toList());
  }

  private static CodeSpan joined(List<String> texts) {
    return new CodeSpan(String.join(", ", texts));
  }

  private static String shorten(String text) {
    return text.codePointCount(0, text.length()) <= MOST_CHARACTERS
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MOST_CHARACTERS)) + "…";
  }
}
