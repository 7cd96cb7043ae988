package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.cost.TouchedRows;
import java.util.ArrayList;
import java.util.List;

/**
 * The sample rows that one call reads or writes, which the page can pick out.
 *
 * @param number by which those rows refer to it
 * @param condition the keys of the call
 * @param result what it does, in words
 */
public record Highlight(
    int number,
    String name,
    boolean write,
    String condition,
    String result,
    List<TouchedRows.Held> rows) {

  static List<Highlight> all(Layout layout, List<PatternEntry> patterns, WritesSection writes) {
    List<Highlight> all = new ArrayList<>();
    for (PatternEntry pattern : patterns) {
      if (pattern.example() != null) {
        all.add(ofRead(all.size(), pattern, pattern.example()));
      }
    }
    for (WritesSection.TypeWrites type : writes.types()) {
      for (WritesSection.Write write : type.writes()) {
        if (write.example() != null) {
          all.add(ofWrite(all.size(), layout, write.name(), write.example()));
        }
      }
    }
    return all;
  }

  public int count() {
    return rows.size();
  }

  private static Highlight ofRead(int number, PatternEntry pattern, Example example) {
    String index = pattern.index();
    return new Highlight(
        number,
        pattern.name(),
        false,
        example.condition() + (example.then() == null ? "" : ", then " + example.then()),
        "reads " + example.count() + " in " + requireNonNullElse(index, "the table"),
        example.rows().stream().map(row -> new TouchedRows.Held(row, index)).toList());
  }

  private static Highlight ofWrite(
      int number, Layout layout, String name, TouchedRows.OfValue example) {
    long entries = example.rows().stream().filter(held -> held.index() != null).count();
    return new Highlight(
        number,
        name,
        true,
        KeyConditions.keyOf(layout, example.main()).text(),
        "touches "
            + Amounts.counted((double) (example.rows().size() - entries), "row")
            + (entries == 0
                ? ""
                : " and " + entries + (entries == 1 ? " index entry" : " index entries")),
        example.rows());
  }
}
