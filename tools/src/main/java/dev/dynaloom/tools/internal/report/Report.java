package dev.dynaloom.tools.internal.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that the page and the Markdown say, in the order of their sections. */
public record Report(
    String table,
    Verdict verdict,
    @Nullable UnfinishedSection unfinished,
    Diagram diagram,
    List<PatternEntry> patterns,
    RowsSection rows,
    WritesSection writes,
    @Nullable ReferencesSection references,
    @Nullable TenantsSection tenants,
    CostSection cost,
    @Nullable AlternativesSection alternatives,
    @Nullable ComparisonSection comparison) {
  private static final int MOST_LAID_OUT_AT_ONCE = 200;

  /** Whether the browser should lay out only what is on the screen, and guess at the rest. */
  public boolean isLarge() {
    return rows.highlights().size() > MOST_LAID_OUT_AT_ONCE;
  }
}
