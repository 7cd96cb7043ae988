package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads the rows that checks need. */
final class DamageFinder {
  private final Session session;
  private final String name;

  private final boolean includesNewer;

  private DamageFinder(Session session, String name, boolean includesNewer) {
    this.session = session;
    this.name = name;
    this.includesNewer = includesNewer;
  }

  static DamageFinder of(Session session, String name) {
    return new DamageFinder(session, name, false);
  }

  /** A higher revision need not be newer code's: it can be that of a lock that was reverted. */
  static DamageFinder includingNewerRows(Session session, String name) {
    return new DamageFinder(session, name, true);
  }

  /** Finds the rows that look damaged. A write that passed between the reads can make one so. */
  Op<List<DamagedRow>> suspects(TableScan.Page page, Predicate<AuditedRow> wanted) {
    List<AuditedRow> audited =
        page.rows().stream().flatMap(row -> judged(row).stream()).filter(wanted).toList();
    Set<RowKey> related = new LinkedHashSet<>();
    audited.forEach(row -> related.addAll(RowCheck.related(row)));
    return RowReads.consistent(session, name, related)
        .map(rows -> audited.stream().flatMap(row -> damageOf(row, rows).stream()).toList());
  }

  /** Finds the rows that are damaged. */
  Op<List<DamagedRow>> confirmed(TableScan.Page page, Predicate<AuditedRow> wanted) {
    return suspects(page, wanted)
        .then(
            suspects ->
                Op.<DamagedRow, Optional<DamagedRow>>each(
                    suspects, session.options().parallelism(), suspect -> confirm(suspect.row())))
        .map(confirmed -> confirmed.stream().flatMap(Optional::stream).toList());
  }

  /** Checks the row that is now at this key. */
  Op<Optional<DamagedRow>> at(RowKey key) {
    return confirm(key, Set.of());
  }

  /** Looks again, at the row and all that is related to it at one moment. */
  Op<Optional<DamagedRow>> confirm(AuditedRow suspect) {
    return confirm(suspect.key(), RowCheck.related(suspect));
  }

  private Op<Optional<DamagedRow>> confirm(RowKey key, Set<RowKey> related) {
    Set<RowKey> keys = new LinkedHashSet<>(related);
    keys.add(key);
    // Only another program can have given a value more rows than a transaction holds.
    return (keys.size() <= Batching.MAX_ACTIONS
            ? RowReads.snapshot(session, name, keys)
            : RowReads.consistent(session, name, keys))
        .then(
            rows -> {
              Optional<AuditedRow> now = Optional.ofNullable(rows.get(key)).flatMap(this::judged);
              return now.isPresent() && !keys.containsAll(RowCheck.related(now.get()))
                  ? confirm(now.get())
                  : Op.done(now.flatMap(row -> damageOf(row, rows)));
            });
  }

  private Optional<AuditedRow> judged(Map<String, AttributeValue> row) {
    return AuditedRow.of(session, row).filter(own -> includesNewer || !own.isNewer());
  }

  private static Optional<DamagedRow> damageOf(
      AuditedRow row, Map<RowKey, Map<String, AttributeValue>> related) {
    List<Finding> findings = RowCheck.findings(row, related);
    return findings.isEmpty() ? Optional.empty() : Optional.of(new DamagedRow(row, findings));
  }
}
