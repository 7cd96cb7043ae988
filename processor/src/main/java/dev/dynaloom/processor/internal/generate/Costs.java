package dev.dynaloom.processor.internal.generate;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.range.PatternKeys;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.internal.rows.WriteModel;
import java.util.List;
import java.util.stream.Collectors;

/** The sentences of Javadoc that say where a method reads, and what that costs. */
final class Costs {
  private Costs() {}

  static String keys(Placement placement) {
    return Javadoc.code(
        placement.templates().stream()
            .map(KeyTemplate::display)
            .collect(Collectors.joining(" / ")));
  }

  /** Whether the pattern can be read with strong consistency. */
  static boolean isConsistent(Layout layout, PatternLayout pattern) {
    return layout.index(pattern.index()).kind() != IndexLayout.Kind.GLOBAL;
  }

  static String of(Layout layout, PatternLayout pattern) {
    if (pattern.operation() == PatternLayout.Operation.SCAN) {
      return "Scans the whole table, at half a read unit for every 4 KB in it, whatever it returns.";
    }
    String condition = Javadoc.code(new PatternKeys(layout, pattern).describe());
    String place = pattern.index() == null ? "the table" : "index " + Javadoc.code(pattern.index());
    String requests =
        pattern.shards() == 1
            ? "A page takes one request"
            : "A page takes a request for each of " + pattern.shards() + " shards";
    String consistency =
        isConsistent(layout, pattern)
            ? ", or a whole one if it is consistent."
            : ". It may lag a write by a moment.";
    return "Queries "
        + place
        + " for "
        + condition
        + ". "
        + requests
        + ", at half a read unit for every 4 KB"
        + consistency
        + (pattern.fetches()
            ? " Until its type's upgrade is finished, it also reads each result from the table, at one read unit for every 4 KB of that."
            : "");
  }

  /** The rows of one value, and what it costs to read and write them. */
  static String of(Layout layout, TypeLayout type) {
    WriteModel writes = new WriteModel(layout, type);
    int rows = writes.rowsWritten(Write.Kind.CREATE);
    int counted = writes.counted().size();
    List<String> indexes =
        type.rows().stream()
            .flatMap(row -> row.indexes().stream())
            .map(Placement::index)
            .distinct()
            .toList();
    String creating =
        rows + counted == 1
            ? "Creating one writes one row, at one write unit for every KB."
            : "Creating one writes up to "
                + rows
                + (rows == 1 ? " row" : " rows")
                + (counted == 0 ? "" : " and the counts of " + counted + " nodes")
                + " in a transaction, at two write units for every KB of each.";
    return "A get reads the table at "
        + keys(type.main().key())
        + ", at half a read unit for every 4 KB. "
        + creating
        + (indexes.isEmpty()
            ? ""
            : " An entry in " + Javadoc.codes(indexes) + " adds one for every KB.");
  }
}
