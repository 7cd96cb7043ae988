package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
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

  DamageFinder(Session session, String name) {
    this.session = session;
    this.name = name;
  }

  /** Finds the rows that look damaged. A write that passed between the reads can make one so. */
  Op<List<DamagedRow>> suspects(TableScan.Page page, Predicate<String> types) {
    List<RowCheck> checks =
        page.rows().stream()
            .flatMap(row -> RowCheck.of(session, row).stream())
            .filter(row -> types.test(row.binding().type().name()))
            .toList();
    Set<RowKey> related = new LinkedHashSet<>();
    checks.forEach(row -> related.addAll(row.related()));
    return RowReads.consistent(session, name, related)
        .map(rows -> checks.stream().flatMap(row -> damageOf(row, rows).stream()).toList());
  }

  /** Finds the rows that are damaged. */
  Op<List<DamagedRow>> confirmed(TableScan.Page page) {
    return suspects(page, type -> true)
        .then(
            suspects ->
                Op.<DamagedRow, Optional<DamagedRow>>each(
                    suspects, session.options().parallelism(), suspect -> confirm(suspect.at())))
        .map(confirmed -> confirmed.stream().flatMap(Optional::stream).toList());
  }

  /** Looks again, at the row and all that is related to it at one moment. */
  Op<Optional<DamagedRow>> confirm(RowCheck suspect) {
    Set<RowKey> keys = new LinkedHashSet<>(suspect.related());
    keys.add(suspect.key());
    return RowReads.snapshot(session, name, keys)
        .then(
            rows -> {
              Optional<RowCheck> now =
                  Optional.ofNullable(rows.get(suspect.key()))
                      .flatMap(row -> RowCheck.of(session, row));
              return now.isPresent() && !keys.containsAll(now.get().related())
                  ? confirm(now.get())
                  : Op.done(now.flatMap(row -> damageOf(row, rows)));
            });
  }

  private static Optional<DamagedRow> damageOf(
      RowCheck row, Map<RowKey, Map<String, AttributeValue>> related) {
    List<Finding> findings = row.findings(related);
    return findings.isEmpty() ? Optional.empty() : Optional.of(new DamagedRow(row, findings));
  }
}
