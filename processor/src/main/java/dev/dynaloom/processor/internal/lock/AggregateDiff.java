package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.processor.internal.lock.Groupings.Grouping;
import java.util.List;

/** Compares the aggregates of one type, before and after. */
record AggregateDiff(Layout layout, Lock.Type before, Lock.Type after, ChangeCollector changes) {
  private static final String UNCOUNTED =
      "Stored items are not in it, so reading it is refused until a backfill has counted them.";

  void compare() {
    for (String name :
        ChangeCollector.union(before.aggregates().keySet(), after.aggregates().keySet())) {
      Lock.Aggregate was = before.aggregates().get(name);
      Lock.Aggregate is = after.aggregates().get(name);
      if (is == null) {
        changes.safe(name + " is gone.", "Its rows stay in the table, and are no longer kept up.");
      } else if (was == null) {
        changes.backfill(name + " is new.", UNCOUNTED);
      } else if (!was.covers(is)) {
        reportRecount(name, was, is);
      } else {
        if (!is.covers(was)) {
          changes.caution(
              name + " has fewer figures.",
              "Older code reads wrong values for the others once this release's consumer runs. After a rollback, call rebuildAggregates().");
        }
        compareGroupKeys(name, was, is);
      }
    }
  }

  private void reportRecount(String aggregate, Lock.Aggregate was, Lock.Aggregate is) {
    String what = aggregate + " has other groups or figures.";
    if (Grouping.of(was).partition().equals(Grouping.of(is).partition())) {
      changes.backfill(what, UNCOUNTED);
      reportSumsThatExpiredItemsLack(aggregate, ChangeCollector.minus(is.summed(), was.summed()));
    } else {
      changes.backfill(
          what,
          UNCOUNTED
              + " The old groups stay in the table, and this release no longer keeps them up. What expired items added is only in those.");
    }
  }

  /** The average of a required field cannot be absent, so a group without one is unreadable. */
  private void reportSumsThatExpiredItemsLack(String aggregate, List<String> added) {
    boolean mayHaveExpired = before.ttl() != null || before.retired().contains(Bookkeeping.TTL);
    for (String attribute : added) {
      Lock.Attribute field = after.attributes().get(StoredShape.step(attribute));
      if (mayHaveExpired && field != null && !field.optional()) {
        changes.breaking(
            aggregate + " gets the sum of " + attribute + ", but its items expire.",
            "A group whose items have all expired has no average of it, and can no longer be read. Declare the new sum in a second @Aggregate.");
      }
    }
  }

  private void compareGroupKeys(String aggregate, Lock.Aggregate was, Lock.Aggregate is) {
    for (PatternLayout pattern : layout.aggregate(aggregate).orElseThrow().patterns()) {
      Lock.Keys keys = is.in(pattern.index()).orElseThrow();
      if (was.find(keys).isEmpty()) {
        changes.backfill(
            aggregate + " gets " + KeyText.describe(keys) + ".",
            "Stored groups lack them, so "
                + pattern.name()
                + (pattern.standIns().isEmpty() ? " is refused" : " reads its old keys")
                + " until a migration has rebuilt the aggregate.");
      }
    }
  }
}
