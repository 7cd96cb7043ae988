package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.runtime.Finding;
import java.util.List;
import java.util.Set;

/** A row, and what is wrong with it. */
record DamagedRow(RowCheck at, List<Finding> findings) {
  private static final Set<Finding.Kind> ONLY_THE_USER_MENDS = Set.of(Finding.Kind.UNREADABLE);

  boolean has(Finding.Kind kind) {
    return findings.stream().anyMatch(finding -> finding.kind() == kind);
  }

  /** Whether anything is wrong besides a call that has not finished. */
  boolean concernsRows() {
    return findings.stream().anyMatch(finding -> finding.kind() != Finding.Kind.UNFINISHED_WORK);
  }

  /** Whether a later try can end otherwise, without anyone changing the value. */
  boolean mayPass() {
    return findings.stream().anyMatch(finding -> !ONLY_THE_USER_MENDS.contains(finding.kind()));
  }

  DamagedRow notMendedBecause(RuntimeException failure) {
    return new DamagedRow(
        at,
        findings.stream()
            .map(
                finding ->
                    at.finding(
                        finding.kind(),
                        finding.message() + ". Not mended: " + failure.getMessage()))
            .toList());
  }
}
