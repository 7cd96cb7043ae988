package dev.dynaloom.tools.internal.report;

import dev.dynaloom.tools.internal.cost.Amounts;
import dev.dynaloom.tools.internal.sample.SampleRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call of a pattern on the sample table.
 *
 * @param condition its key condition, with values
 * @param then the key of its second request, or null if one is enough
 * @param rows what it reads
 */
public record Example(CodeSpan condition, @Nullable CodeSpan then, List<SampleRow> rows) {
  public String count() {
    return Amounts.counted(rows.size(), "row");
  }
}
