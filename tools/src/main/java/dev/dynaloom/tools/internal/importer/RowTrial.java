package dev.dynaloom.tools.internal.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts every row of the imported tables to the compiled model, and keeps what fails. */
final class RowTrial {
  private static final int MOST_FAULTS = 100;

  private final List<String> faults = new ArrayList<>();
  private long rows;
  private long failed;
  private long withNulls;

  /** Returns a few of the rows that a better model might get right. */
  List<SourceRow> run(SampledTable table, Function<SourceRow, Optional<String>> rehearsal) {
    RowSample misread = new RowSample(table.keys(), MOST_FAULTS);
    table
        .source()
        .rows()
        .forEach(
            stored -> {
              Optional<String> flaw = table.source().flawOf(stored);
              if (flaw.isPresent()) {
                count(stored, flaw);
                return;
              }
              table
                  .asValue(stored)
                  .ifPresent(
                      row -> {
                        Optional<String> fault = rehearsal.apply(row);
                        count(row, fault);
                        fault.ifPresent(reason -> misread.offer(row));
                      });
            });
    return misread.rows();
  }

  long rows() {
    return rows;
  }

  List<String> faults() {
    return failed == faults.size()
        ? faults
        : Stream.concat(
                faults.stream(),
                Stream.of(
                    "And " + (failed - faults.size()) + " more, of " + Wording.rows(rows) + "."))
            .toList();
  }

  List<String> guesses() {
    return withNulls == 0
        ? List.of()
        : List.of(
            "NULL stands in "
                + Wording.rows(withNulls)
                + ". A field reads it as absent, and a write leaves it out.");
  }

  private void count(SourceRow row, Optional<String> fault) {
    rows++;
    if (Datum.map(row.item()).andParts().anyMatch(Datum::isNull)) {
      withNulls++;
    }
    if (fault.isPresent() && failed++ < MOST_FAULTS) {
      faults.add(
          "The row " + row + " (" + row.place() + ") " + fault.get().replaceFirst("\\.?$", "."));
    }
  }
}
