package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.job.Job;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A repair of some types' rows that deletes no value and finishes no other call. Safe for several
 * segments.
 */
public final class RowBackfill {
  private final Session session;
  private final Set<String> types;
  private final DamageFinder finder;
  private final RepairQueue repairs;

  private final FindingLog unresolved = new FindingLog();

  /** A final pass vouches for every row, so it cannot pass over those with a higher revision. */
  public RowBackfill(Job job, Set<String> types, boolean isFinal) {
    String name = job.name();
    this.session = new TableScan(job.session(), name).withinASegment();
    this.types = withCopiers(session, types);
    this.finder =
        isFinal ? DamageFinder.includingNewerRows(session, name) : DamageFinder.of(session, name);
    this.repairs =
        new RepairQueue(
            finder,
            RowRepair.forBackfill(session, name),
            gone -> job.countChanged(1),
            damage -> {
              if (damage.concernsRows()) {
                damage.findings().forEach(this::leaveUnresolved);
              }
            });
  }

  /**
   * Returns whether all the page's rows are now right. Suspects are not confirmed first: nearly all
   * are guilty, and mending a sound row does no harm.
   */
  public Op<Boolean> mend(TableScan.Page page) {

    return finder
        .suspects(page, row -> types.contains(row.type()))
        .then(suspects -> repairs.mend(suspects.stream().filter(DamagedRow::concernsRows).toList()))
        .map(left -> left.stream().noneMatch(DamagedRow::concernsRows));
  }

  /** Gives the rows that are left another try. */
  public Op<Op.Nothing> tryAgain() {
    return repairs.tryAgain();
  }

  /** Whether nothing is left of what a backfill of this type alone would have to mend. */
  public boolean isSound(String type) {
    return Collections.disjoint(unresolved.types(), withCopiers(session, Set.of(type)));
  }

  public void leaveUnresolved(Finding finding) {
    if (DamagedRow.holdsUpABackfill(finding)) {
      unresolved.add(finding);
    }
  }

  /** Old code that does not know an edge may have changed the field that the edge copies. */
  private static Set<String> withCopiers(Session session, Set<String> types) {
    Set<String> all = new HashSet<>(types);
    for (TypeLayout edge : session.layout().types()) {
      if (edge.references().stream()
          .anyMatch(end -> end.hasCopies() && types.contains(end.node()))) {
        all.add(edge.name());
      }
    }
    return all;
  }

  public List<Finding> unresolved() {
    return unresolved.list();
  }
}
