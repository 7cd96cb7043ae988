package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A repair of some types' rows that deletes no value and finishes no other call. Safe for several
 * segments.
 */
public final class Backfill {
  private final Set<String> types;
  private final Inspector inspector;
  private final Mending mending;
  private final AtomicLong rowsScanned = new AtomicLong();
  private final AtomicLong rowsMended = new AtomicLong();

  public Backfill(Session session, String name, Set<String> types) {
    this.types = types;
    this.inspector = new Inspector(session, name);
    this.mending =
        new Mending(
            inspector, new Mender(session, name, false), gone -> rowsMended.incrementAndGet());
  }

  /**
   * Returns whether all the page's rows are now right. Suspects are not confirmed first: nearly all
   * are guilty, and mending a sound row does no harm.
   */
  public Op<Boolean> mend(TableScan.Page page) {
    rowsScanned.addAndGet(page.rows().size());
    return inspector
        .suspects(page, types::contains)
        .then(suspects -> mending.mend(suspects.stream().filter(Damage::concernsRows).toList()))
        .map(left -> left.stream().noneMatch(Damage::concernsRows));
  }

  /** Gives the rows that are left another try, and returns whether they are now right. */
  public Op<Boolean> tryAgain() {
    return mending.tryAgain().map(done -> unresolved().isEmpty());
  }

  public long rowsScanned() {
    return rowsScanned.get();
  }

  public long rowsMended() {
    return rowsMended.get();
  }

  public List<Finding> unresolved() {
    return Survey.sorted(
        mending.left().stream().filter(finding -> finding.kind() != Finding.Kind.UNFINISHED_WORK));
  }
}
