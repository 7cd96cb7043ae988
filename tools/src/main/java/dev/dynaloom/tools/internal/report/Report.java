package dev.dynaloom.tools.internal.report;

import java.util.List;

/** Everything that the page and the Markdown say, in the order of their sections. */
public record Report(
    String table,
    Verdict verdict,
    Diagram diagram,
    List<PatternEntry> patterns,
    RowsSection rows,
    WritesSection writes,
    CostSection cost) {}
