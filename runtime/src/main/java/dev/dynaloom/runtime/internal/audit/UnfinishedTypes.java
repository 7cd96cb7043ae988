package dev.dynaloom.runtime.internal.audit;

import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.TableScan;
import dev.dynaloom.runtime.internal.request.Failures;
import dev.dynaloom.runtime.internal.schema.Backfills;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The types whose stored rows need a backfill before they fit this code.
 *
 * @param behind their rows may be of earlier revisions
 * @param forked the table's record is of a lock that was reverted
 * @param misfits the record cannot tell, and a sample of their rows does not fit
 * @param finishedTooEarly those of the others that may need an upgrade which this code no longer
 *     has
 * @param onlyWaiting those behind whose final pass lacks only its last scan for stale copies
 * @param completions how many final passes had completed each type when this was found
 */
public record UnfinishedTypes(
    Set<String> behind,
    Set<String> forked,
    Set<String> misfits,
    Set<String> finishedTooEarly,
    Set<String> onlyWaiting,
    Map<String, Long> completions) {
  public static final UnfinishedTypes NONE =
      new UnfinishedTypes(Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Map.of());

  public static Op<UnfinishedTypes> find(Session session, String name) {
    return session
        .backfills()
        .read(name)
        .then(
            record ->
                sample(session, name, record.types(Backfills.Standing.UNPROVEN))
                    .map(
                        misfits -> {
                          record.disprove(misfits);
                          return new UnfinishedTypes(
                              record.types(Backfills.Standing.BEHIND),
                              record.types(Backfills.Standing.FORKED),
                              misfits,
                              record.finishedTooEarly(),
                              record.onlyWaiting(),
                              record.completions());
                        }));
  }

  public Set<String> all() {
    Set<String> all = new TreeSet<>(behind);
    all.addAll(forked);
    all.addAll(misfits);
    return all;
  }

  /** Looks at the first page of each segment. */
  private static Op<Set<String>> sample(Session session, String name, Set<String> types) {
    if (types.isEmpty()) {
      return Op.done(Set.of());
    }
    Set<String> misfits = ConcurrentHashMap.newKeySet();
    TableScan scan = new TableScan(session, name);
    DamageFinder finder = DamageFinder.includingNewerRows(scan.withinASegment(), name);
    return scan.firstPages(
            page ->
                finder
                    .confirmed(
                        page, row -> row.isMain() && row.isStamped() && types.contains(row.type()))
                    .then(
                        damaged -> {
                          damaged.stream()
                              .filter(
                                  damage ->
                                      damage.has(Finding.Kind.STALE_KEYS)
                                          || damage.has(Finding.Kind.MISSING_ROW))
                              .forEach(damage -> misfits.add(damage.row().type()));
                          return Op.NOTHING;
                        }))
        // A role that may verify the table need not be allowed to scan it.
        .recover(Failures.ifDenied(Op.Nothing.NOTHING))
        .map(done -> misfits);
  }
}
