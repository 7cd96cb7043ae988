package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.rows.RowKey;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the damaged rows of a page. What only looks damaged, as a write passed by, is left out. */
final class Inspector {
  private final Session session;
  private final String name;

  /** A row as one snapshot showed it, with what was wrong. */
  record Damage(Inspection at, List<Finding> findings) {}

  Inspector(Session session, String name) {
    this.session = session;
    this.name = name;
  }

  Op<List<Damage>> inspect(List<Inspection> page) {
    Set<RowKey> related = new LinkedHashSet<>();
    page.forEach(row -> related.addAll(row.related()));
    return RowReads.consistent(session, name, related)
        .then(
            rows ->
                Op.<Inspection, Optional<Damage>>each(
                    page.stream().filter(row -> !row.findings(rows).isEmpty()).toList(),
                    session.options().parallelism(),
                    this::confirm))
        .map(confirmed -> confirmed.stream().flatMap(Optional::stream).toList());
  }

  /** Looks again, at the row and all that is related to it at one moment. */
  Op<Optional<Damage>> confirm(Inspection suspect) {
    Set<RowKey> keys = new LinkedHashSet<>(suspect.related());
    keys.add(suspect.key());
    return RowReads.snapshot(session, name, keys)
        .then(
            rows -> {
              Optional<Inspection> now =
                  Optional.ofNullable(rows.get(suspect.key()))
                      .flatMap(row -> Inspection.of(session, row));
              if (now.isPresent() && !keys.containsAll(now.get().related())) {
                return confirm(now.get());
              }
              return Op.done(
                  now.map(row -> new Damage(row, row.findings(rows)))
                      .filter(damage -> !damage.findings().isEmpty()));
            });
  }
}
