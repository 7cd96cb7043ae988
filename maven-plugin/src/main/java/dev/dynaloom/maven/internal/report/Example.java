package dev.dynaloom.maven.internal.report;

import dev.dynaloom.maven.internal.cost.Amounts;
import dev.dynaloom.maven.internal.sample.SampleRow;
import java.util.List;

/**
 * One call of a pattern on the sample table.
 *
 * @param condition its key condition, with values
 * @param rows what it reads
 */
public record Example(Code condition, List<SampleRow> rows) {
  public String count() {
    return Amounts.counted(rows.size(), "row");
  }
}
