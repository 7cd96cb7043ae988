package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.model.Upgrade;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Holds a model's upgrades against what the lock says is stored. */
final class UpgradeChecks {
  private final ItemType item;
  private final Lock.Type locked;
  private final Map<String, Lock.Attribute> declared;
  private final Diagnostics diagnostics;

  UpgradeChecks(TableModel model, ItemType item, Lock.Type locked, Diagnostics diagnostics) {
    this.item = item;
    this.locked = locked;
    this.declared = item.upgrades().isEmpty() ? Map.of() : StoredShape.of(model, item);
    this.diagnostics = diagnostics;
  }

  /** The open upgrades that the model no longer declares. */
  static List<LockedUpgrades.Open> removed(ItemType item, Lock.Type locked) {
    List<LockedUpgrades.Open> removed = new ArrayList<>(locked.upgrades().open());
    item.upgrades().forEach(upgrade -> locked.upgrades().find(upgrade).ifPresent(removed::remove));
    return removed;
  }

  static String describe(LockedUpgrades.Open upgrade) {
    UpgradeLayout forms = upgrade.layout();
    return "the upgrade of " + forms.before() + " to " + forms.now();
  }

  void check() {
    List<LockedUpgrades.Open> removed = removed(item, locked);
    for (LockedUpgrades.Open upgrade : removed) {
      diagnostics.report(
          LockProblem.UPGRADE_NOT_FINISHED, item.location(), item.typeName(), describe(upgrade));
    }
    if (removed.isEmpty()) {
      item.upgrades().forEach(this::check);
    }
  }

  private void check(Upgrade upgrade) {
    LockedUpgrades.Open open = locked.upgrades().find(upgrade).orElse(null);
    LockedUpgrades.Open fresh = LockedUpgrades.Open.of(upgrade);
    if (open != null && !open.layout().before().equals(fresh.layout().before())) {
      diagnostics.report(
          LockProblem.UPGRADE_CHANGED,
          upgrade.location(),
          upgrade.converter(),
          fresh.layout().before(),
          describe(open));
      return;
    }
    for (Field input : upgrade.inputs()) {
      if ((item.copies().contains(input) || item.isTotal(input))
          && !locked.stores(input.attribute())) {
        diagnostics.report(
            LockProblem.INPUT_NOT_STORED,
            upgrade.location(),
            upgrade.converter(),
            item.typeName(),
            input.name());
      }
    }
    upgrade.sources().forEach(source -> checkSource(upgrade, source.attribute()));
    for (Field result : open == null ? upgrade.results() : List.<Field>of()) {
      if (locked.attributes().containsKey(StoredShape.step(result.attribute()))) {
        diagnostics.report(
            LockProblem.RESULT_EXISTS,
            upgrade.location(),
            upgrade.converter(),
            item.typeName(),
            result.name());
      }
    }
  }

  /**
   * Older code reads what {@code toStored} gives, so it is not enough to read all that is stored.
   */
  private void checkSource(Upgrade upgrade, String source) {
    SortedMap<String, Lock.Attribute> stored = StoredShape.under(locked.attributes(), source);
    SortedMap<String, Lock.Attribute> given = StoredShape.under(declared, source);
    ChangeCollector.union(stored.keySet(), given.keySet()).stream()
        .filter(path -> !Objects.equals(stored.get(path), given.get(path)))
        .findFirst()
        .ifPresent(
            path ->
                diagnostics.report(
                    LockProblem.NOT_AS_STORED,
                    upgrade.location(),
                    upgrade.before().javaClass(),
                    item.typeName() + "." + source + path,
                    describe(given.get(path)),
                    describe(stored.get(path))));
  }

  private static String describe(Lock.@Nullable Attribute attribute) {
    if (attribute == null) {
      return "nothing";
    }
    return (attribute.optional() ? "an optional " : "a required ")
        + attribute.type()
        + (attribute.constants().isEmpty() ? "" : " of " + String.join(", ", attribute.constants()))
        + (attribute.defaultValue() == null
            ? ""
            : " with the default \"" + attribute.defaultValue() + '"');
  }
}
