package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lock that a model is planned against: the one that was found, less the forms that end with
 * this build. Those go first, so a change that is not yet locked cannot be finished by accident.
 */
public final class Baseline {
  private final Lock found;
  private final boolean finish;
  private final SortedMap<String, Lock.Type> types;
  private final ChangeCollector finished;
  private final ChangeCollector withdrawn;

  /**
   * Takes out the upgrades that the model has withdrawn, and if asked all that waits for finish.
   */
  public Baseline(Lock found, TableModel model, boolean finish) {
    this.found = found;
    this.finish = finish;
    this.types = new TreeMap<>(found.types());
    this.finished = new ChangeCollector(new ArrayList<>(), model.location());
    this.withdrawn = new ChangeCollector(new ArrayList<>(), model.location());
    model
        .items()
        .forEach(
            item -> types.computeIfPresent(item.typeName(), (name, type) -> reduce(item, type)));
    for (String pattern : finish ? found.moving() : List.<String>of()) {
      finished.safe(
          "Pattern " + pattern + " reads only its new keys.",
          "A table whose backfill is not complete refuses it.");
    }
  }

  public Lock lock() {
    return found.with(types, finish ? List.of() : found.moving());
  }

  /** Returns whether the model can follow this lock at all, and has reported why if not. */
  public boolean admits(TableModel model, Diagnostics diagnostics) {
    int reported = diagnostics.all().size();
    for (ItemType item : model.items()) {
      Lock.Type locked = types.get(item.typeName());
      if (locked != null) {
        new UpgradeChecks(model, item, locked, diagnostics).check();
        checkTenant(item, locked.tenant(), diagnostics);
      }
    }
    return diagnostics.all().size() == reported;
  }

  private static void checkTenant(ItemType item, @Nullable String was, Diagnostics diagnostics) {
    Field tenant = item.tenant();
    if (tenant == null && was != null) {
      diagnostics.report(
          LockProblem.TENANT_CHANGED,
          item.location(),
          item.typeName() + " is locked with the tenant field " + was + ", and now has none");
    } else if (tenant != null && !tenant.attribute().equals(was)) {
      diagnostics.report(
          LockProblem.TENANT_CHANGED,
          tenant.location(),
          item.typeName() + " is locked without the tenant field " + tenant.attribute());
    }
  }

  /** What finishing has dropped. */
  public List<LockChange> finished() {
    return finished.found();
  }

  /** The withdrawn upgrades, which must be accepted as any change is. */
  public List<LockChange> changes() {
    return withdrawn.found();
  }

  private Lock.Type reduce(ItemType item, Lock.Type locked) {
    Lock.Type type = finish ? withoutLeavingKeys(item, locked) : locked;
    int floor = locked.stamp().floor();
    for (LockedUpgrades.Open upgrade : UpgradeChecks.removed(item, locked)) {
      if (isWithdrawn(item, upgrade)) {
        type = UpgradeHistory.withdrawn(type, upgrade);
        floor = locked.stamp().revision() + 1;
        withdrawn
            .at(item.location())
            .backfill(
                item.typeName()
                    + " goes back to the form before "
                    + UpgradeChecks.describe(upgrade)
                    + ".",
                "Stored rows have kept that form, and a backfill clears the other. Code that has the upgrade misreads the rows that this code writes, so roll it back first. All older code is refused when it writes to such a row.");
      } else if (finish) {
        type = UpgradeHistory.finished(type, upgrade);
        floor = Math.max(floor, upgrade.since());
        finished
            .at(item.location())
            .backfill(
                item.typeName() + " has finished " + UpgradeChecks.describe(upgrade) + ".",
                "The next migration clears the old form. A row that no migration has upgraded can no longer be read."
                    + (locked.main().key().handMade()
                        ? " If another program wrote the old form after the final pass, run repair() with the release that has the upgrade before you deploy this one, or those writes are lost."
                        : ""));
      }
    }
    return type.equals(locked)
        ? locked
        : type.withStamp(Revisions.raised(type.stamp(), floor, type));
  }

  private static boolean isWithdrawn(ItemType item, LockedUpgrades.Open upgrade) {
    List<String> fields =
        Stream.concat(item.fields().stream(), item.sources().stream())
            .map(Field::attribute)
            .toList();
    return Collections.disjoint(fields, upgrade.results()) && fields.containsAll(upgrade.sources());
  }

  private Lock.Type withoutLeavingKeys(ItemType item, Lock.Type type) {
    type.movableKeys()
        .filter(Lock.Keys::leaving)
        .forEach(
            keys ->
                finished
                    .at(item.location())
                    .backfill(
                        item.typeName() + " no longer writes its " + KeyText.describe(keys) + ".",
                        "The next migration clears them from stored rows."));
    SortedMap<String, Lock.Row> rows = new TreeMap<>(type.rows());
    rows.values().removeIf(row -> row.key().leaving());
    rows.replaceAll((kind, row) -> row.withIndexes(staying(row.indexes())));
    SortedMap<String, Lock.Aggregate> aggregates = new TreeMap<>(type.aggregates());
    aggregates.replaceAll((name, aggregate) -> aggregate.withIndexes(staying(aggregate.indexes())));
    Lock.Type rest = type.withKeys(rows, aggregates);
    Set<String> freed = Likeness.indexAttributes(found, type);
    freed.removeAll(Likeness.indexAttributes(found, rest));
    return rest.retiring(freed);
  }

  private static List<Lock.Keys> staying(List<Lock.Keys> all) {
    return all.stream().filter(keys -> !keys.leaving()).toList();
  }
}
