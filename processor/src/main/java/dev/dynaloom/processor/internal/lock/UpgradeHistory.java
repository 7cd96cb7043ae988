package dev.dynaloom.processor.internal.lock;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Carries a type's upgrades into the next lock, and takes out those that have ended. */
final class UpgradeHistory {
  private UpgradeHistory() {}

  /**
   * Gives a fresh type's upgrades their digests and revisions, and pins the names that were chosen.
   *
   * @param next the revision of those that are new
   */
  static Lock.Type dated(Lock.@Nullable Type before, Lock.Type type, int next) {
    LockedUpgrades known = before == null ? LockedUpgrades.NONE : before.upgrades();
    List<LockedUpgrades.Open> open = new ArrayList<>();
    SortedMap<String, String> storedNames = new TreeMap<>(known.storedNames());
    for (LockedUpgrades.Open fresh : type.upgrades().open()) {
      Predicate<String> taken =
          name ->
              type.knows(name)
                  || (before != null && before.knows(name))
                  || open.stream().anyMatch(other -> other.digest().equals(name));
      open.add(
          known
              .find(fresh.results(), fresh.sources())
              .orElseGet(
                  () ->
                      new LockedUpgrades.Open(
                          fresh.results(),
                          fresh.sources(),
                          fresh.inputs(),
                          digest(next, LockWriter.fingerprint(type, fresh), taken),
                          next)));
      fresh.sources().forEach(storedNames.values()::remove);
      for (String result : fresh.results()) {
        if (!StoredNaming.declared(result).equals(result)
            && (StoredNaming.predecessor(fresh, result).isPresent()
                || (before != null && before.retired().contains(StoredNaming.declared(result))))) {
          storedNames.put(StoredNaming.declared(result), result);
        }
      }
    }
    open.sort(Comparator.comparing(LockedUpgrades.Open::digest));
    storedNames.values().removeIf(name -> !type.stores(name));
    List<String> superseded =
        known.superseded().stream().filter(name -> !type.stores(name)).toList();
    return type.withUpgrades(
        new LockedUpgrades(open, storedNames, known.oldestReadable(), superseded),
        type.attributes());
  }

  /**
   * The type without the old form. No row of a first revision that needed no backfill has only
   * that.
   */
  static Lock.Type finished(Lock.Type type, LockedUpgrades.Open upgrade) {
    LockedUpgrades upgrades = type.upgrades();
    int oldest =
        upgrade.since() == 1
            ? upgrades.oldestReadable()
            : Math.max(upgrades.oldestReadable(), upgrade.since());
    return without(type, upgrade, upgrade.sources(), upgrades.storedNames(), oldest);
  }

  /** The type without the new form. */
  static Lock.Type withdrawn(Lock.Type type, LockedUpgrades.Open upgrade) {
    SortedMap<String, String> storedNames = new TreeMap<>(type.upgrades().storedNames());
    storedNames.replaceAll(
        (name, stored) ->
            upgrade.results().contains(stored)
                ? StoredNaming.predecessor(upgrade, stored).orElse(name)
                : stored);
    storedNames.entrySet().removeIf(name -> name.getKey().equals(name.getValue()));
    return without(type, upgrade, upgrade.results(), storedNames, type.upgrades().oldestReadable());
  }

  private static Lock.Type without(
      Lock.Type type,
      LockedUpgrades.Open upgrade,
      List<String> form,
      SortedMap<String, String> storedNames,
      int oldestReadable) {
    SortedMap<String, Lock.Attribute> attributes = new TreeMap<>(type.attributes());
    attributes
        .keySet()
        .removeIf(path -> form.stream().anyMatch(name -> StoredShape.belongsTo(path, name)));
    Set<String> superseded = ChangeCollector.union(type.upgrades().superseded(), form);
    superseded.add(upgrade.digest());
    List<LockedUpgrades.Open> others =
        type.upgrades().open().stream().filter(each -> !each.equals(upgrade)).toList();
    return type.withUpgrades(
            new LockedUpgrades(others, storedNames, oldestReadable, List.copyOf(superseded)),
            attributes)
        .retiring(superseded);
  }

  /**
   * The name has no underscore in front, so that code of release 0.1.0 copies it as it does a
   * field. Its fingerprint keeps a reverted lock's upgrade, in the same revision, from passing for
   * this one.
   */
  private static String digest(int revision, String fingerprint, Predicate<String> taken) {
    String stem = "digest" + revision + "_" + fingerprint;
    String name = stem;
    for (int number = 2; taken.test(name); number++) {
      name = stem + "_" + number;
    }
    return name;
  }
}
