package dev.dynaloom.runtime;

import java.util.List;

/**
 * What an audit or a repair found.
 *
 * @param rows how many rows it looked at
 * @param findings what is still wrong
 * @param mended what a repair has put right; an audit changes nothing
 */
public record AuditReport(long rows, List<Finding> findings, List<Finding> mended) {
  /** Copies the lists. */
  public AuditReport {
    findings = List.copyOf(findings);
    mended = List.copyOf(mended);
  }

  /** Whether nothing is left wrong. */
  public boolean isClean() {
    return findings.isEmpty();
  }
}
