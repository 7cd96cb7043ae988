package dev.dynaloom.runtime;

import dev.dynaloom.runtime.internal.Excerpt;
import java.util.List;

/**
 * What an audit or a repair found. Each list holds the first 10,000 findings, and the rest are only
 * counted.
 *
 * @param rows how many rows it looked at
 * @param findings what is still wrong
 * @param mended what a repair has put right; an audit changes nothing
 */
public record AuditReport(long rows, List<Finding> findings, List<Finding> mended) {
  /** Copies the lists. */
  public AuditReport {
    findings = Excerpt.copyOf(findings);
    mended = Excerpt.copyOf(mended);
  }

  /** How many findings there are, with those that {@link #findings} leaves out. */
  public long findingCount() {
    return Excerpt.total(findings);
  }

  /** How many findings were put right, with those that {@link #mended} leaves out. */
  public long mendedCount() {
    return Excerpt.total(mended);
  }

  /** Whether nothing is left wrong. */
  public boolean isClean() {
    return findings.isEmpty();
  }
}
