package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.rows.Bookkeeping;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A table with the rows to infer from. Each has its whole primary key.
 *
 * @param leftOut how many of the table's rows found no room in the sample
 */
record SampledTable(
    SourceTable source, List<SourceRow> rows, OwnRows ownRows, long leftOut, boolean isMadeUp) {

  private static final int MAX_ROWS = 2_000;

  /** What Dynaloom has left in the table. */
  enum OwnRows {
    NONE,
    /** It has written some rows of a table that others made. */
    SOME,
    /** It made the table, so a row without its stamp is a mirror, a guard or the like. */
    ALL
  }

  static SampledTable of(SourceTable source) {
    TableDescription keys = source.keys();
    RowSample sample = new RowSample(keys, MAX_ROWS);
    List<String> firstFlaw = new ArrayList<>();
    source
        .rows()
        .forEach(
            row ->
                source
                    .flawOf(row)
                    .ifPresentOrElse(
                        flaw -> {
                          if (firstFlaw.isEmpty()) {
                            firstFlaw.add(row.place() + " " + flaw);
                          }
                        },
                        () -> sample.offer(row)));
    if (sample.seen() == 0 && !firstFlaw.isEmpty()) {
      throw source
          .origin()
          .problem()
          .in(source.origin().file(), 0, "no row fits the table's keys. " + firstFlaw.get(0));
    }
    List<SourceRow> rows = sample.rows();
    SampledTable whole =
        new SampledTable(source, rows, ownRowsIn(rows, keys), sample.seen() - rows.size(), false);
    List<SourceRow> values = rows.stream().flatMap(row -> whole.asValue(row).stream()).toList();
    return values.isEmpty()
        ? new SampledTable(
            source,
            List.of(madeUpRow(source, false), madeUpRow(source, true)),
            whole.ownRows(),
            0,
            true)
        : new SampledTable(source, values, whole.ownRows(), whole.leftOut(), false);
  }

  /** With those of the rows that it lacks; this very sample if it lacks none. */
  SampledTable widenedBy(List<SourceRow> more) {
    Set<String> held = rows.stream().map(SourceRow::toString).collect(Collectors.toSet());
    List<SourceRow> added = more.stream().filter(row -> !held.contains(row.toString())).toList();
    return added.isEmpty() || leftOut == 0
        ? this
        : new SampledTable(
            source,
            Stream.concat(rows.stream(), added.stream()).toList(),
            ownRows,
            leftOut - added.size(),
            isMadeUp);
  }

  List<String> guesses() {
    List<String> guesses = new ArrayList<>();
    if (leftOut > 0) {
      guesses.add(
          "The types of %s are inferred from a sample of %s."
              .formatted(keys().name(), Wording.rows(rows.size())));
    }
    if (ownRows == OwnRows.ALL) {
      guesses.add(
          "Dynaloom made these rows. Mirrors, guards and its other copies are left out, and edges become entities, so only the original model can safely write to that table.");
    }
    if (isMadeUp) {
      guesses.add(keys().name() + " has no sample rows, so it gets one type with every attribute.");
    }
    return guesses;
  }

  TableDescription keys() {
    return source.keys();
  }

  /** The row without Dynaloom's bookkeeping; empty if it is nothing else. */
  Optional<SourceRow> asValue(SourceRow row) {
    if (ownRows == OwnRows.NONE) {
      return Optional.of(row);
    }
    boolean isValue =
        row.item().containsKey(Bookkeeping.LAYOUT)
            || (ownRows == OwnRows.SOME
                && !Bookkeeping.isOurs(
                    Objects.requireNonNull(row.text(keys().primary().partition().get(0).name()))));
    return isValue
        ? Optional.of(row.without(name -> Bookkeeping.isOurs(name) && !Kinds.mayNameAType(name)))
        : Optional.empty();
  }

  private static OwnRows ownRowsIn(List<SourceRow> rows, TableDescription keys) {
    if (rows.stream().noneMatch(row -> row.item().containsKey(Bookkeeping.LAYOUT))) {
      return OwnRows.NONE;
    }
    return rows.stream().allMatch(row -> canBeOurs(row, keys)) ? OwnRows.ALL : OwnRows.SOME;
  }

  /**
   * Other programs call their type attribute {@code _type} too, so an unstamped row must look like
   * one of our copies.
   */
  private static boolean canBeOurs(SourceRow row, TableDescription keys) {
    String kind = row.text("_type");
    String sortKey =
        keys.primary().sort().stream().findFirst().map(key -> row.text(key.name())).orElse(null);
    return kind != null
        && (row.item().containsKey(Bookkeeping.LAYOUT)
            || Bookkeeping.isOurs(kind)
            || kind.contains(".")
            || (sortKey != null && sortKey.matches("Pred[#-].*")));
  }

  /** With one row of keys only and one of everything, all but the keys come out optional. */
  private static SourceRow madeUpRow(SourceTable table, boolean everything) {
    Map<String, String> types = new LinkedHashMap<>();
    (everything ? table.keys().keyAttributes() : table.keys().primary().keys())
        .forEach(key -> types.put(key.name(), key.type().name()));
    if (everything) {
      table.declared().forEach(types::putIfAbsent);
    }
    Map<String, Datum> item = new LinkedHashMap<>();
    // Each text differs, or attributes would be taken for copies of each other.
    types.forEach((name, type) -> item.put(name, madeUpValue(type, item.size() + ".5")));
    return new SourceRow(table.keys().primary(), "", "", item);
  }

  private static Datum madeUpValue(String type, String text) {
    return switch (type) {
      case "N", "B", "BOOL" -> Datum.scalar(type, text);
      case "SS", "NS", "BS" ->
          Datum.collection(type, List.of(Datum.scalar(type.substring(0, 1), text)));
      case "L" -> Datum.collection(type, List.of());
      case "M" -> Datum.map(Map.of());
      default -> Datum.scalar("S", text);
    };
  }
}
