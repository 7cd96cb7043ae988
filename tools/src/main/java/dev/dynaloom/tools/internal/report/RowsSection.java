package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.Capacity;
import dev.dynaloom.tools.internal.cost.TouchedRows;
import dev.dynaloom.tools.internal.design.DesignUnderLoad;
import dev.dynaloom.tools.internal.sample.SampleRow;
import dev.dynaloom.tools.internal.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The keys of each kind of row, and the sample rows as the table and each index hold them. */
public record RowsSection(List<IndexEntry> indexes, List<Highlight> highlights) {
  private static final int MOST_CHARACTERS = 120;
  private static final int MOST_NAMED = 20;

  /** For the table and its indexes together, so that the page can be built and opened. */
  private static final int MOST_CELLS = 50_000;

  /**
   * The table or an index.
   *
   * @param served the patterns that read it, by name or by number
   * @param cut a sentence if sample rows are left out, or empty
   */
  public record IndexEntry(
      @Nullable String index,
      String description,
      Prose served,
      String cut,
      CodeSpan partitionKey,
      CodeSpan sortKey,
      List<KeyFormat> kinds,
      List<Partition> partitions) {
    public String name() {
      return requireNonNullElse(index, "The table");
    }
  }

  /** The rows that share a partition key. */
  public record Partition(CodeSpan key, int size, List<RowEntry> rows) {}

  /**
   * One sample row.
   *
   * @param note its role, unless it is a main row
   * @param derived the attributes that Dynaloom adds, rather than the user's type
   * @param usedBy the numbers of the highlights that pick it out here
   */
  public record RowEntry(
      boolean first,
      CodeSpan sort,
      Label label,
      String note,
      List<Cell> cells,
      List<Cell> derived,
      String usedBy) {}

  /** One attribute. */
  public record Cell(String name, CodeSpan value) {}

  static RowsSection of(DesignUnderLoad design, List<PatternEntry> patterns, WritesSection writes) {
    List<Highlight> highlights = Highlight.all(design.layout(), patterns, writes);
    Addresses addresses = new Addresses(design);
    List<IndexEntry> indexes = new ArrayList<>();
    for (IndexLayout index : design.layout().places()) {
      List<String> served =
          patterns.stream()
              .filter(each -> Objects.equals(each.index(), index.name()))
              .map(PatternEntry::name)
              .toList();
      boolean named = index.name() != null && !served.isEmpty() && served.size() <= MOST_NAMED;
      Prose which =
          named
              ? addresses.listed(served)
              : addresses.within(Amounts.counted(served.size(), "pattern"));
      indexes.add(entry(design, index, which, highlights));
    }
    return new RowsSection(indexes, highlights);
  }

  public List<Highlight> ofReads() {
    return highlights.stream().filter(each -> !each.write()).toList();
  }

  public List<Highlight> ofWrites() {
    return highlights.stream().filter(Highlight::write).toList();
  }

  private static IndexEntry entry(
      DesignUnderLoad design, IndexLayout index, Prose served, List<Highlight> highlights) {
    var usedBy = new IdentityHashMap<SampleRow, String>();
    var rank = new IdentityHashMap<SampleRow, Integer>();
    for (Highlight highlight : highlights) {
      int position = 0;
      for (TouchedRows.Held held : highlight.rows()) {
        if (Objects.equals(held.index(), index.name())) {
          usedBy.merge(held.row(), Integer.toString(highlight.number()), (a, b) -> a + " " + b);
          rank.merge(held.row(), position++ * highlights.size() + highlight.number(), Math::min);
        }
      }
    }
    List<SampleRow> all = rowsOf(design, index);
    List<SampleRow> shown = shown(all, MOST_CELLS / design.layout().places().size(), rank);
    Map<List<String>, List<RowEntry>> groups = new LinkedHashMap<>();
    for (SampleRow row : shown) {
      List<RowEntry> group =
          groups.computeIfAbsent(row.texts(index.partition()), key -> new ArrayList<>());
      group.add(entry(design, index, row, group.isEmpty(), usedBy.getOrDefault(row, "")));
    }
    List<Partition> partitions = new ArrayList<>();
    groups.forEach((key, rows) -> partitions.add(new Partition(joined(key), rows.size(), rows)));
    return new IndexEntry(
        index.name(),
        describe(index),
        served,
        shown.size() == all.size()
            ? ""
            : Amounts.number(shown.size())
                + " of "
                + Amounts.number(all.size())
                + " sample rows are shown.",
        joined(index.partition().stream().map(TypedAttribute::name).toList()),
        joined(index.sort().stream().map(TypedAttribute::name).toList()),
        KeyFormat.all(design, index),
        partitions);
  }

  /** Where not all fit, each highlight gets its first row before any gets a second. */
  private static List<SampleRow> shown(
      List<SampleRow> all, int cells, IdentityHashMap<SampleRow, Integer> rank) {
    int widest = all.stream().mapToInt(row -> row.item().size()).max().orElse(1);
    return IntStream.range(0, all.size())
        .boxed()
        .sorted(Comparator.comparing(i -> rank.getOrDefault(all.get(i), Integer.MAX_VALUE)))
        .limit(Math.max(1, cells / widest))
        .sorted()
        .map(all::get)
        .toList();
  }

  static List<SampleRow> rowsOf(DesignUnderLoad design, IndexLayout index) {
    return design.samples().stream()
        .filter(row -> row.isIn(index))
        .sorted(SampleRow.orderOf(index))
        .toList();
  }

  private static RowEntry entry(
      DesignUnderLoad design, IndexLayout index, SampleRow row, boolean first, String usedBy) {
    Map<String, Value> held = requireNonNull(Capacity.entry(design.layout(), index, row.item()));
    index.keys().forEach(key -> held.remove(key.name()));
    List<Cell> cells = new ArrayList<>();
    List<Cell> derived = new ArrayList<>();
    held.forEach(
        (name, value) -> {
          boolean added =
              !row.value().containsKey(name)
                  || name.startsWith(Bookkeeping.COPY)
                  || name.startsWith(Bookkeeping.RECEIPT_PREFIX);
          (added ? derived : cells).add(new Cell(name, new CodeSpan(shorten(value.display()))));
        });
    return new RowEntry(
        first,
        joined(row.texts(index.sort())),
        Label.of(design, row.type(), row.type().isEmpty() ? row.role() : row.type()),
        row.role().equals("main") || row.type().isEmpty() ? "" : row.role(),
        cells,
        derived,
        usedBy);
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
