package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.UpgradeLayout;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.attribute.Digests;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One unfinished upgrade. Its methods take rows and values that have their defaults. */
final class BoundUpgrade {
  /** 96 bits, which take 16 characters. */
  private static final int DIGEST_BYTES = 12;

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
    Stamp stamp = Binding.stampOf(row);
    if (stamp == null || stamp.revision() < layout.since()) {
      return true;
    }
    // A reverted lock's upgrade of another field may have stored a digest under the same name.
    return row.containsKey(layout.digest())
        ? (hasForeignWriters || hasOnlyOldForm(row)) && !matchesDigest(row)
        : !isOfFinishedCode(stamp, row);
  }

  /**
   * Code that has finished the upgrade stores no digest. Neither does a reverted layout that had
   * this revision's number, or code that has withdrawn it, which has a higher floor.
   */
  private boolean isOfFinishedCode(Stamp stamp, Map<String, AttributeValue> row) {
    if (hasOnlyOldForm(row)) {
      return false;
    }
    if (stamp.floor() <= layout.since()) {
      return stamp.floor() == layout.since() && stamp.revision() > layout.since();
    }
    // Without sources only the stamp can tell, and a higher floor may be that of a reverted lock.
    return !layout.sources().isEmpty()
        || layout.results().stream().anyMatch(row::containsKey)
        || (stamp.revision() > ownRevision && stamp.floor() <= ownRevision);
  }

  /** Whether the old form has been written without the new one. */
  boolean isStale(Map<String, AttributeValue> row) {
    return isBehind(row) && !matchesDigest(row) && !hasForeignNewForm(row);
  }

  /** Takes a row as it is stored, since it tells a result that equals its default from none. */
  boolean hasOnlyAForeignNewForm(Map<String, AttributeValue> stored) {
    Predicate<String> isStored =
        name -> stored.getOrDefault(name, AttributeValues.NULL).type() != AttributeValue.Type.NUL;
    return isForeign(stored)
        && layout.results().stream().anyMatch(isStored)
        && layout.sources().stream().noneMatch(isStored);
  }

  private boolean hasForeignNewForm(Map<String, AttributeValue> row) {
    return isForeign(row) && hasAResult(row);
  }

  private boolean hasOnlyOldForm(Map<String, AttributeValue> row) {
    return layout.sources().stream().anyMatch(row::containsKey) && !hasAResult(row);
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
    value.put(layout.digest(), digest(value));
  }

  private boolean matchesDigest(Map<String, AttributeValue> row) {
    AttributeValue stored = row.get(layout.digest());
    return stored != null && stored.equals(digest(row));
  }

  private AttributeValue digest(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> oldForm = new HashMap<>();
    layout
        .before()
        .forEach(name -> oldForm.compute(name, (same, none) -> asRead(name, row.get(name))));
    byte[] hash =
        Digests.sha256().digest(Comparisons.canonical(oldForm).getBytes(StandardCharsets.UTF_8));
    return AttributeValues.string(
        Base64.getUrlEncoder().encodeToString(Arrays.copyOf(hash, DIGEST_BYTES)));
  }

  private @Nullable AttributeValue asRead(String name, @Nullable AttributeValue stored) {
    return stored == null || stored.type() == AttributeValue.Type.NUL ? defaults.get(name) : stored;
  }

  private static void take(
      List<String> names, Map<String, AttributeValue> from, Map<String, AttributeValue> into) {
    names.forEach(name -> into.compute(name, (same, old) -> from.get(name)));
  }
}
