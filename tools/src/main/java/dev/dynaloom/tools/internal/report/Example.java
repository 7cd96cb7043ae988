package dev.dynaloom.tools.internal.report;

import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.sample.SampleRow;
import java.util.List;

/**
 * One call of a pattern on the sample table.
 *
 * @param condition its key condition, with values
 * @param rows what it reads
 */
public record Example(CodeSpan condition, List<SampleRow> rows) {
  public String count() {
    return Amounts.counted(rows.size(), "row");
  }
}
