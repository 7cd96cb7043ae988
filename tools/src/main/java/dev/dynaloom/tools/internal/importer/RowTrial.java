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

  void run(SampledTable table, Function<SourceRow, Optional<String>> rehearsal) {
    table
        .source()
        .rows()
        .forEach(
            stored -> {
              Optional<String> flaw = table.source().flawOf(stored);
              Optional<SourceRow> value =
                  flaw.isPresent() ? Optional.of(stored) : table.asValue(stored);
              value.ifPresent(row -> count(row, flaw.or(() -> rehearsal.apply(row))));
            });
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
      faults.add("The row " + row + " (" + row.place() + ") " + fault.get() + ".");
    }
  }
}
