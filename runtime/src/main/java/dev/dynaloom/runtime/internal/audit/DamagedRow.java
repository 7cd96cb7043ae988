package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.runtime.Finding;
import java.util.List;
import java.util.Set;

/** A row, and what is wrong with it. */
record DamagedRow(AuditedRow row, List<Finding> findings) {
  private static final Set<Finding.Kind> ONLY_THE_USER_MENDS =
      Set.of(Finding.Kind.UNREADABLE, Finding.Kind.NOT_AGGREGATED, Finding.Kind.NEVER_REMOVED);

  private static final Set<Finding.Kind> REWRITTEN =
      Set.of(
          Finding.Kind.MISSING_ROW,
          Finding.Kind.UNEQUAL_ROW,
          Finding.Kind.STALE_KEYS,
          Finding.Kind.STALE_COPY,
          Finding.Kind.DUPLICATE);

  boolean has(Finding.Kind kind) {
    return findings.stream().anyMatch(finding -> finding.kind() == kind);
  }

  /**
   * No write replaces a version that cannot be read, so that must not hold up a backfill for good.
   */
  boolean concernsRows() {
    return (!row.isHistory() || needsRewrite() || has(Finding.Kind.OUTDATED_VALUE))
        && findings.stream().anyMatch(DamagedRow::holdsUpABackfill);
  }

  /** Whether reads can go wrong by it. */
  static boolean holdsUpABackfill(Finding finding) {
    return finding.kind() != Finding.Kind.UNFINISHED_WORK
        && finding.kind() != Finding.Kind.NEVER_REMOVED;
  }

  /** Whether writing the value's rows anew from what its main row stores mends anything. */
  boolean needsRewrite() {
    return findings.stream().map(Finding::kind).anyMatch(REWRITTEN::contains);
  }

  /** Whether no more is wrong than a rewrite mends. */
  boolean needsOnlyRewrite() {
    return findings.stream().map(Finding::kind).allMatch(REWRITTEN::contains);
  }

  /** Whether a later try can end otherwise, without anyone changing the value. */
  boolean mayPass() {
    return findings.stream().anyMatch(finding -> !ONLY_THE_USER_MENDS.contains(finding.kind()));
  }

  DamagedRow notMendedBecause(RuntimeException failure) {
    return new DamagedRow(
        row,
        findings.stream()
            .map(
                finding ->
                    row.finding(
                        finding.kind(),
                        finding.message() + ". Not mended: " + failure.getMessage()))
            .toList());
  }
}
