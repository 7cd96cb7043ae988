package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.Excerpt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps the first findings and counts the rest, so that memory does not grow with the damage. */
public final class FindingLog {
  static final int KEPT = 10_000;

  private static final Comparator<Finding> BY_KEY =
      Comparator.comparing(Finding::partitionKey)
          .thenComparing(Finding::sortKey)
          .thenComparing(Finding::kind);

  private final List<Finding> kept = new ArrayList<>();
  private final Set<String> types = new HashSet<>();
  private long total;

  public synchronized void add(Finding finding) {
    total++;
    types.add(finding.type());
    if (kept.size() < KEPT) {
      kept.add(finding);
    }
  }

  /** Takes another log's {@link #list}. */
  public synchronized void addAll(List<Finding> findings) {
    findings.forEach(this::add);
    total += Excerpt.total(findings) - findings.size();
  }

  /** The types of all findings, kept or not. */
  synchronized Set<String> types() {
    return Set.copyOf(types);
  }

  public synchronized List<Finding> list() {
    return new Excerpt<>(kept.stream().sorted(BY_KEY).toList(), total);
  }
}
