package dev.dynaloom.processor.internal.lock;

import static dev.dynaloom.processor.internal.lock.StoredShape.isAt;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Compares what the values of one type store, before and after. */
record AttributeDiff(
    Lock old, ItemType item, Lock.Type before, Lock.Type after, ChangeCollector changes) {
  /** In each list, a type can read all that the types before it stored. */
  private static final List<List<String>> WIDENINGS =
      List.of(
          List.of("byte", "short", "int", "long", "big_integer", "big_decimal"),
          List.of("byte", "short", "int", "double", "big_decimal"),
          List.of("float", "double"),
          List.of("char", "string"),
          List.of("enum", "string"),
          List.of("uuid", "string"));

  /** Whether a stored row may now fail to read, or read as another value than it is found by. */
  static boolean mayMisread(Lock old, ItemType item, Lock.Type before, Lock.Type after) {
    ChangeCollector changes = new ChangeCollector(new ArrayList<>(), item.location());
    // Rows read as well as ever without a removed field.
    AttributeDiff diff = new AttributeDiff(old, item, before, after, changes);
    diff.compare((path, removed) -> {});
    return before.attributes().keySet().stream().anyMatch(diff::mayMapNamesInKeys)
        || changes.found().stream()
            .anyMatch(change -> change.impact() == LockChange.Impact.BREAKING);
  }

  void compare() {
    for (LockedUpgrades.Open upgrade : after.upgrades().open()) {
      if (!before.upgrades().open().contains(upgrade)) {
        changes.backfill(
            item.typeName() + " begins " + UpgradeChecks.describe(upgrade) + ".",
            "Writes store both forms, and stored rows are converted as they are read, until a backfill has rewritten them. After that, remove the upgrade and finish it."
                + riskOfOtherPrograms(upgrade));
      }
    }
    compare(this::reportRemoved);
  }

  /** Such a write looks the same in either form. */
  private String riskOfOtherPrograms(LockedUpgrades.Open upgrade) {
    List<String> inputs = ChangeCollector.minus(upgrade.inputs(), after.id());
    return after.main().key().handMade() && !inputs.isEmpty() && !upgrade.results().isEmpty()
        ? " Until then, if another program updates %s and leaves %s as stored, the converter computes the latter again."
            .formatted(inputs, upgrade.results())
        : "";
  }

  private void compare(BiConsumer<String, Lock.Attribute> onRemoved) {
    // What lies inside a value that came, went or changed its type needs no line of its own.
    List<String> covered = new ArrayList<>();
    for (String path :
        ChangeCollector.union(before.attributes().keySet(), after.attributes().keySet())) {
      Lock.Attribute was = before.attributes().get(path);
      Lock.Attribute is = after.attributes().get(path);
      if (Objects.equals(was, is)
          || covered.stream().anyMatch(parent -> StoredShape.isInside(path, parent))) {
        continue;
      }
      if (is == null) {
        onRemoved.accept(path, Objects.requireNonNull(was));
        covered.add(path);
      } else if (was == null) {
        new AddedAttribute(old, item, before, after, path, is, at(path)).report();
        covered.add(path);
      } else {
        if (was.type().equals(is.type())) {
          compareConstants(path, was, is, covered);
        } else {
          reportRetyped(path, was.type(), is.type());
          covered.add(path);
        }
        comparePresence(path, was, is);
      }
    }
  }

  private void reportRemoved(String path, Lock.Attribute was) {
    List<String> successors =
        ChangeCollector.minus(after.attributes().keySet(), before.attributes().keySet()).stream()
            .filter(
                added ->
                    Objects.requireNonNull(after.attributes().get(added)).type().equals(was.type()))
            .toList();
    String stored = path.substring(path.lastIndexOf('.') + 1);
    at(successors.isEmpty() ? path : successors.get(0))
        .breaking(
            name(path) + " is gone.",
            (was.keyOnly()
                    ? "Its values would be erased with the keys that hold them."
                    : "Stored rows would keep its values, and nothing would read them.")
                + (successors.isEmpty()
                    ? ""
                    : " If it was renamed to "
                        + String.join(" or ", successors)
                        + ", keep its stored name with @Attribute(name = \""
                        + stored
                        + "\")."));
  }

  private void reportRetyped(String path, String was, String is) {
    String what = name(path) + " changes from " + was + " to " + is + ".";
    if (widens(was, is) && was.equals("enum") && uses().isConverted(holder(path))) {
      at(path).caution(what, "If its Converter reads one name as another, " + afterMapping(path));
    } else if (widens(was, is)) {
      at(path).safe(what, "Every stored value can still be read.");
    } else {
      at(path)
          .breaking(
              what,
              "Reading stored rows would fail, or give other values. Convert them with @UpgradedBy.");
    }
  }

  /** Words after the first, such as "as string", say how a value is stored, and must stay. */
  private static boolean widens(String was, String is) {
    String from = was.split(" ", 2)[0];
    String to = is.split(" ", 2)[0];
    return was.substring(from.length()).equals(is.substring(to.length()))
        && WIDENINGS.stream()
            .anyMatch(types -> types.contains(from) && types.indexOf(from) < types.indexOf(to));
  }

  private void compareConstants(
      String path, Lock.Attribute was, Lock.Attribute is, List<String> covered) {
    List<String> lost = ChangeCollector.minus(was.constants(), is.constants());
    List<String> gained = ChangeCollector.minus(is.constants(), was.constants());
    ChangeCollector.union(lost, gained).forEach(tag -> covered.add(path + "<" + tag + ">"));
    if (!lost.isEmpty()) {
      at(path)
          .breaking(
              name(path) + " loses " + String.join(", ", lost) + ".",
              "Stored rows that hold such a value could no longer be read, or found by it. "
                  + (is.type().equals("sealed")
                      ? "A renamed class keeps its stored name with @Variant."
                      : "A renamed constant keeps its stored name with @Variant, and @UpgradedBy merges constants. Or map the stored name with a Converter to String. Then "
                          + afterMapping(path)));
    }
    if (!gained.isEmpty()) {
      at(path)
          .safe(
              name(path) + " gains " + String.join(", ", gained) + ".",
              "Older code cannot read rows that hold the new values.");
    }
  }

  /**
   * Whether an enum that keys are made of is now read by a converter, which the lock cannot see.
   */
  private boolean mayMapNamesInKeys(String path) {
    Lock.Attribute is = after.attributes().get(path);
    return Objects.requireNonNull(before.attributes().get(path)).type().equals("enum")
        && is != null
        && !is.type().equals("enum")
        && uses().isConverted(holder(path))
        && decidesRows(path);
  }

  /** A converter changes what a row reads as, and not what it stores or is found by. */
  private String afterMapping(String path) {
    if (before.id().stream().anyMatch(attribute -> isAt(path, attribute))) {
      return "rows with the old name in their id cannot be read by key, and you must move them: a migration lists them.";
    }
    return decidesRows(path)
        ? "queries miss the rows that hold the old name until a migration has rewritten them."
        : "rows keep the old name until their value is put again.";
  }

  private void comparePresence(String path, Lock.Attribute was, Lock.Attribute is) {
    if (was.defaultValue() != null && !was.defaultValue().equals(is.defaultValue())) {
      at(path)
          .breaking(
              name(path) + " no longer has the default \"" + was.defaultValue() + "\".",
              "Stored rows that lack it would read differently, or not at all.");
    } else if (was.optional() != is.optional()
        && is.type().equals(StoredShape.SET)
        && !path.endsWith("[]")
        && !path.endsWith("{value}")) {
      at(path)
          .breaking(
              name(path) + (is.optional() ? " becomes optional." : " becomes required."),
              is.optional()
                  ? "A required set that is empty has no attribute, so it would read as absent."
                  : "An optional set that is empty is stored as a list, to which no member could be added.");
    } else if (was.optional() && !is.optional()) {
      reportRequired(path, is);
    } else if (was.optional() != is.optional()) {
      at(path).safe(name(path) + " becomes optional.", "Older code cannot read rows that lack it.");
    } else if (!Objects.equals(was.defaultValue(), is.defaultValue())) {
      at(path).safe(name(path) + " gets a default.", ChangeCollector.UNAFFECTED);
    }
  }

  private void reportRequired(String path, Lock.Attribute is) {
    String what = name(path) + " becomes required.";
    if (uses().isTotal(path)) {
      at(path)
          .safe(
              what,
              "Reading the entity is refused for as long as the total's backfill is not complete.");
    } else if (is.defaultValue() == null) {
      at(path).breaking(what, "Reading stored rows that lack it would fail. Give it a @Default.");
    } else if (uses().decidesKeysOrFigures(path)) {
      at(path)
          .breaking(
              what,
              "Stored rows that lack it would read as its default, but would not be found or counted by that value.");
    } else if (uses().isInADigest(path)) {
      at(path)
          .breaking(
              what,
              "In stored rows that lack it, its upgrade would take the default for a write, and could lose the stored results. Finish the upgrade first.");
    } else if (uses().isCopied(path)) {
      at(path)
          .breaking(
              what,
              "Stored rows that lack it would read as its default, but the links that copy it would lack that until repair() has run.");
    } else {
      at(path).safe(what, "Stored rows that lack it read as its default.");
    }
  }

  private boolean decidesRows(String path) {
    return uses().decidesKeysOrFigures(holder(path)) || uses().isCopied(holder(path));
  }

  /** The set or list, if the path is that of its elements. */
  private static String holder(String path) {
    return path.endsWith("[]") ? path.substring(0, path.length() - 2) : path;
  }

  private AttributeUses uses() {
    return new AttributeUses(old, item, before);
  }

  private String name(String path) {
    return item.typeName() + "." + path;
  }

  private ChangeCollector at(String path) {
    for (Field field : item.fields()) {
      if (StoredShape.belongsTo(path, field.attribute())) {
        return changes.at(field.location());
      }
    }
    return changes;
  }
}
