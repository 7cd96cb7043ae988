package dev.dynaloom.processor.internal.lock;

import static dev.dynaloom.processor.internal.lock.StoredShape.isAt;

import dev.dynaloom.processor.internal.model.ItemType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a new attribute means for stored rows and for older code. */
record AddedAttribute(
    Lock old,
    ItemType item,
    Lock.Type before,
    Lock.Type after,
    String path,
    Lock.Attribute is,
    ChangeCollector changes) {
  void report() {
    if (isReportedElsewhere()) {
      return;
    }
    if (before.droppedAttributes().contains(path)
        || before.upgrades().superseded().stream().anyMatch(name -> isAt(path, name))) {
      changes.breaking(
          name() + " is back.",
          "Stored rows may still hold the values of the field that was removed. Unless none does, give it another stored name with @Attribute(name = \"...\").");
    } else if (before.upgrades().open().stream()
        .anyMatch(upgrade -> isAt(path, upgrade.digest()))) {
      changes.breaking(
          name() + " takes the attribute of an upgrade's digest.",
          "Each would overwrite the other. Give it another stored name with @Attribute(name = \"...\").");
    } else if (heldAKey()) {
      changes.breaking(
          name() + " takes the attribute of an index key.",
          "Stored rows may still hold that key, which would be read as its value. Unless none does, give it another stored name with @Attribute(name = \"...\").");
    } else if (is.mustBeStored()) {
      changes.breaking(
          name() + " is new and required.",
          "Stored rows lack it, so reading them would fail. "
              + (isAt(path, after.version())
                  ? "Give it @Default(\"1\")."
                  : "Give it a @Default, or make it optional. If it is a renamed field, keep its stored name with @Attribute(name = \"...\")."));
    } else {
      reportReadable();
    }
  }

  /**
   * Totals, upgrades and copies have lines of their own. A total begins at 0 whatever a row holds,
   * but a required copy keeps links from being read before their backfill, which must be said too.
   */
  private boolean isReportedElsewhere() {
    return new AttributeUses(old, item, before).isTotal(path)
        || after.upgrades().open().stream()
            .flatMap(upgrade -> upgrade.results().stream())
            .anyMatch(result -> isAt(path, result))
        || (!is.mustBeStored()
            && item.copies().stream().anyMatch(copy -> isAt(path, copy.attribute())));
  }

  private void reportReadable() {
    String what = name() + " is new.";
    String stored =
        is.optional()
            ? "It is absent from stored rows."
            : is.defaultValue() == null
                ? "Stored rows read it as empty."
                : "Stored rows read as its default.";
    String loss = lossByOlderCode();
    if (item.timestamps().stream().anyMatch(time -> isAt(path, time.attribute()))) {
      changes.caution(
          what,
          stored
              + " No backfill dates them, and older code creates and changes values without setting it. Rely on it only for writes made after that code has stopped.");
    } else if (loss == null) {
      changes.safe(what, stored);
    } else {
      changes.caution(
          what, stored + " " + loss + " Give it values only once that code has stopped.");
    }
  }

  /** How code that does not know a new field can erase it; null if it keeps it. */
  private @Nullable String lossByOlderCode() {
    List<String> around =
        after.attributes().entrySet().stream()
            .filter(outer -> StoredShape.isInside(path, outer.getKey()))
            .map(Map.Entry::getKey)
            .toList();
    if (around.isEmpty()) {
      return item.retention() == ItemType.Retention.HISTORY_WITH_DRAFTS
          ? "Code built with Dynaloom 0.1.0 erases it when it puts or commits a draft."
          : null;
    }
    String erases = "Code built with Dynaloom 0.1.0 erases it when it writes " + around.get(0);
    return isInAList()
        ? erases + ", and any older code does in a list element that it changes."
        : erases + ".";
  }

  /** A class inside itself is listed once, so its fields also lie wherever it is repeated. */
  private boolean isInAList() {
    Stream<String> repeats =
        after.attributes().entrySet().stream()
            .filter(
                other ->
                    other.getValue().type().startsWith(StoredShape.REPEAT)
                        && StoredShape.isInside(
                            path, other.getValue().type().substring(StoredShape.REPEAT.length())))
            .map(Map.Entry::getKey);
    return Stream.concat(Stream.of(path), repeats).anyMatch(StoredShape::isInAList);
  }

  /** A retired expiry that comes back still means what it meant. */
  private boolean heldAKey() {
    return !isAt(path, after.ttl())
        && ChangeCollector.union(before.retired(), Likeness.indexAttributes(old, before)).stream()
            .anyMatch(name -> isAt(path, name));
  }

  private String name() {
    return item.typeName() + "." + path;
  }
}
