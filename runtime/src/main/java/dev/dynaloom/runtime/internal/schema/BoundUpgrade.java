package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One unfinished upgrade. Its methods take rows and values that have their defaults. */
final class BoundUpgrade {
  private enum State {
    CURRENT,
    /** The new form is right, but the row's last writer lacked the upgrade. */
    BEHIND,
    /** The new form must be made from the old. */
    STALE
  }

  private final UpgradeLayout layout;
  private final UpgradeMapping mapping;
  private final Map<String, AttributeValue> defaults;
  private final Map<String, AttributeValue> newDefaults;
  private final boolean hasForeignWriters;
  private final int ownRevision;

  BoundUpgrade(
      UpgradeLayout layout,
      UpgradeMapping mapping,
      Map<String, AttributeValue> newDefaults,
      boolean hasForeignWriters,
      int ownRevision) {
    this.layout = layout;
    this.mapping = mapping;
    this.defaults = mapping.defaults();
    this.newDefaults = newDefaults;
    this.hasForeignWriters = hasForeignWriters;
    this.ownRevision = ownRevision;
  }

  UpgradeLayout layout() {
    return layout;
  }

  /** Whether its last writer lacked this upgrade. */
  boolean isBehind(Map<String, AttributeValue> row) {
    return stateOf(row) != State.CURRENT;
  }

  /** Whether the old form has been written without the new one. */
  boolean isStale(Map<String, AttributeValue> row) {
    return stateOf(row) == State.STALE;
  }

  private State stateOf(Map<String, AttributeValue> row) {
    Stamp stamp = Binding.stampOf(row);
    AttributeValue sealed = row.get(layout.digest());
    if (sealed == null) {
      if (isForeign(row) && hasAResult(row)) {
        return State.BEHIND;
      }
      return stamp != null && isOfFinishedCode(stamp, row) ? State.CURRENT : State.STALE;
    }
    boolean hadUpgrade = stamp != null && stamp.revision() >= layout.since();
    if (!vouchesForResults(UpgradeDigest.in(sealed), row, hadUpgrade)) {
      return State.STALE;
    }
    return hadUpgrade ? State.CURRENT : State.BEHIND;
  }

  /** Other programs leave the stamp as it is, and may write either form. */
  private boolean vouchesForResults(
      UpgradeDigest sealed, Map<String, AttributeValue> row, boolean hadUpgrade) {
    return hasForeignWriters
        ? sealed.vouchesForResultsOf(digest(row))
        : hadUpgrade || sealed.hasOldFormOf(digest(row));
  }

  /**
   * Finishing makes a revision, raises the floor, and drops the digest. The code of a reverted lock
   * or of a withdrawal can have such a stamp too, but it stores the old form and no result.
   */
  private boolean isOfFinishedCode(Stamp stamp, Map<String, AttributeValue> row) {
    if (stamp.revision() <= layout.since() || stamp.floor() < layout.since()) {
      return false;
    }
    return hasAResult(row)
        || (layout.sources().stream().noneMatch(row::containsKey)
            && (stamp.revision() > ownRevision || stamp.floor() == layout.since())
            && mapping.readsNewForm(row));
  }

  /** Takes a row as it is stored, since it tells a result that equals its default from none. */
  boolean hasOnlyAForeignNewForm(Map<String, AttributeValue> stored) {
    Predicate<String> isStored =
        name -> stored.getOrDefault(name, AttributeValues.NULL).type() != AttributeValue.Type.NUL;
    return isForeign(stored)
        && layout.results().stream().anyMatch(isStored)
        && layout.sources().stream().noneMatch(isStored);
  }

  private boolean hasAResult(Map<String, AttributeValue> row) {
    return layout.results().stream().anyMatch(name -> isGiven(name, row.get(name)));
  }

  /**
   * We stamp every row that we give a result, so one without a stamp had it from another program.
   */
  private boolean isForeign(Map<String, AttributeValue> row) {
    if (!hasForeignWriters || row.containsKey(layout.digest())) {
      return false;
    }
    Stamp stamp = Binding.stampOf(row);
    return stamp == null || stamp.revision() == 0;
  }

  /** The row has its defaults, so only another value shows that a result was written. */
  private boolean isGiven(String result, @Nullable AttributeValue stored) {
    return stored != null
        && stored.type() != AttributeValue.Type.NUL
        && !Comparisons.same(stored, newDefaults.get(result));
  }

  /** Makes the new form from the old. The row is no longer stale then, whatever its stamp. */
  void upgrade(Map<String, AttributeValue> row) {
    take(layout.results(), mapping.fromStored(row), row);
    seal(row);
  }

  /** Makes the old form from the new, unless the stored one still says the same, and maybe more. */
  void addOldForm(Map<String, AttributeValue> value) {
    if (!value.containsKey(layout.digest()) || !oldFormGivesNew(value)) {
      take(layout.sources(), mapping.toStored(value), value);
    }
    seal(value);
  }

  private boolean oldFormGivesNew(Map<String, AttributeValue> value) {
    Map<String, AttributeValue> wanted = mapping.rewritten(value);
    try {
      Map<String, AttributeValue> given = mapping.fromStored(value);
      return layout.results().stream()
          .allMatch(name -> Comparisons.same(given.get(name), wanted.get(name)));
    } catch (IllegalArgumentException unconvertible) {
      return false;
    }
  }

  /** Leaving keys may be made of a source, so it is stored also where it has its default. */
  void seal(Map<String, AttributeValue> value) {
    layout.sources().forEach(name -> value.compute(name, (same, stored) -> asRead(name, stored)));
    value.put(layout.digest(), digest(value).stored());
  }

  private UpgradeDigest digest(Map<String, AttributeValue> row) {
    return UpgradeDigest.of(
        pick(layout.sources(), name -> asRead(name, row.get(name))),
        pick(layout.inputs(), name -> asRead(name, row.get(name))),
        pick(layout.results(), name -> orElse(row.get(name), newDefaults.get(name))));
  }

  private static Map<String, AttributeValue> pick(
      List<String> names, Function<String, @Nullable AttributeValue> valueOf) {
    Map<String, AttributeValue> picked = new HashMap<>();
    names.forEach(name -> picked.compute(name, (same, none) -> valueOf.apply(name)));
    return picked;
  }

  private @Nullable AttributeValue asRead(String name, @Nullable AttributeValue stored) {
    return orElse(stored, defaults.get(name));
  }

  private static @Nullable AttributeValue orElse(
      @Nullable AttributeValue stored, @Nullable AttributeValue fallback) {
    return stored == null || stored.type() == AttributeValue.Type.NUL ? fallback : stored;
  }

  private static void take(
      List<String> names, Map<String, AttributeValue> from, Map<String, AttributeValue> into) {
    names.forEach(name -> into.compute(name, (same, old) -> from.get(name)));
  }
}
