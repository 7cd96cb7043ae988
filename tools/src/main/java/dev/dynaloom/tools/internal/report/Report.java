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
    @Nullable TenantsSection tenants,
    CostSection cost,
    @Nullable AlternativesSection alternatives,
    @Nullable ComparisonSection comparison) {}
