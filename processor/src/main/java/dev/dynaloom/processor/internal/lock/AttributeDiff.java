package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
            "Writes store both forms, and stored rows are converted as they are read, until a backfill has rewritten them. After that, remove the upgrade and finish it.");
      }
    }
    compare(this::reportRemoved);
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
        reportAdded(path, is);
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
            "Stored rows would keep its values, and nothing would read them."
                + (successors.isEmpty()
                    ? ""
                    : " If it was renamed to "
                        + String.join(" or ", successors)
                        + ", keep its stored name with @Attribute(name = \""
                        + stored
                        + "\")."));
  }

  private void reportAdded(String path, Lock.Attribute is) {
    // A total has a line of its own, and begins at 0 whatever a row holds.
    if (item.totals().stream().anyMatch(total -> isAt(path, total.field().attribute()))) {
      return;
    }
    // So has an upgrade.
    if (after.upgrades().open().stream()
        .flatMap(upgrade -> upgrade.results().stream())
        .anyMatch(result -> isAt(path, result))) {
      return;
    }
    // A copy has a line of its own, unless links could not be read before their backfill.
    if (!is.mustBeStored()
        && item.copies().stream().anyMatch(copy -> isAt(path, copy.attribute()))) {
      return;
    }
    if (before.droppedAttributes().contains(path)
        || before.upgrades().superseded().stream().anyMatch(name -> isAt(path, name))) {
      at(path)
          .breaking(
              name(path) + " is back.",
              "Stored rows may still hold the values of the field that was removed. Unless none does, give it another stored name with @Attribute(name = \"...\").");
    } else if (before.upgrades().open().stream()
        .anyMatch(upgrade -> isAt(path, upgrade.digest()))) {
      at(path)
          .breaking(
              name(path) + " takes the attribute of an upgrade's digest.",
              "Each would overwrite the other. Give it another stored name with @Attribute(name = \"...\").");
    } else if (heldAKey(path)) {
      at(path)
          .breaking(
              name(path) + " takes the attribute of an index key.",
              "Stored rows may still hold that key, which would be read as its value. Unless none does, give it another stored name with @Attribute(name = \"...\").");
    } else if (is.mustBeStored()) {
      at(path)
          .breaking(
              name(path) + " is new and required.",
              "Stored rows lack it, so reading them would fail. "
                  + (isAt(path, after.version())
                      ? "Give it @Default(\"1\")."
                      : "Give it a @Default, or make it optional."));
    } else {
      reportReadable(path, is);
    }
  }

  private void reportReadable(String path, Lock.Attribute is) {
    String what = name(path) + " is new.";
    String stored =
        is.optional()
            ? "It is absent from stored rows."
            : is.defaultValue() == null
                ? "Stored rows read it as empty."
                : "Stored rows read as its default.";
    String loss = lossByOlderCode(path);
    if (item.timestamps().stream().anyMatch(time -> isAt(path, time.attribute()))) {
      at(path)
          .caution(
              what,
              stored
                  + " No backfill dates them, and older code creates and changes values without setting it. Rely on it only for writes made after that code has stopped.");
    } else if (loss == null) {
      at(path).safe(what, stored);
    } else {
      at(path)
          .caution(what, stored + " " + loss + " Give it values only once that code has stopped.");
    }
  }

  /** How code that does not know a new field can erase it; null if it keeps it. */
  private @Nullable String lossByOlderCode(String path) {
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
    return isInAList(path)
        ? erases + ", and any older code does in a list element that it changes."
        : erases + ".";
  }

  /** A class inside itself is listed once, so its fields also lie wherever it is repeated. */
  private boolean isInAList(String path) {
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
  private boolean heldAKey(String path) {
    return !isAt(path, after.ttl())
        && ChangeCollector.union(before.retired(), Likeness.indexAttributes(old, before)).stream()
            .anyMatch(name -> isAt(path, name));
  }

  private static boolean isAt(String path, @Nullable String attribute) {
    return attribute != null && path.equals(StoredShape.step(attribute));
  }

  private void reportRetyped(String path, String was, String is) {
    String what = name(path) + " changes from " + was + " to " + is + ".";
    if (widens(was, is) && was.equals("enum") && isConverted(path)) {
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
        && isConverted(path)
        && decidesKeysOrFigures(path);
  }

  private boolean isConverted(String path) {
    return item.fields().stream()
        .anyMatch(field -> isAt(path, field.attribute()) && isConverted(field.type()));
  }

  private static boolean isConverted(FieldType type) {
    return type instanceof FieldType.Converted
        || (type instanceof FieldType.Wrapper wrapper && isConverted(wrapper.inner()));
  }

  /** A converter changes what a row reads as, and not what it stores or is found by. */
  private String afterMapping(String path) {
    if (before.id().stream().anyMatch(attribute -> isAt(path, attribute))) {
      return "rows with the old name in their id cannot be read by key, and you must move them: a migration lists them.";
    }
    return decidesKeysOrFigures(path)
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

    if (item.totals().stream().anyMatch(total -> isAt(path, total.field().attribute()))) {
      at(path)
          .safe(
              what,
              "Reading the entity is refused for as long as the total's backfill is not complete.");
    } else if (is.defaultValue() == null) {
      at(path).breaking(what, "Reading stored rows that lack it would fail. Give it a @Default.");
    } else if (decidesKeysOrFigures(path)) {
      at(path)
          .breaking(
              what,
              "Stored rows that lack it would read as its default, but would not be found or counted by that value.");
    } else if (isCopied(path)) {
      at(path)
          .breaking(
              what,
              "Stored rows that lack it would read as its default, but the links that copy it would lack that until repair() has run.");
    } else {
      at(path).safe(what, "Stored rows that lack it read as its default.");
    }
  }

  private boolean isCopied(String path) {
    return old.types().values().stream()
            .flatMap(type -> type.parents().values().stream())
            .filter(parent -> parent.node().equals(item.typeName()))
            .anyMatch(
                parent -> parent.copies().values().stream().anyMatch(source -> isAt(path, source)))
        || old.types().values().stream()
            .map(Lock.Type::edge)
            .filter(Objects::nonNull)
            .anyMatch(
                edge ->
                    edge.copies().values().stream()
                        .anyMatch(
                            copy ->
                                edge.nodeOf(copy).equals(item.typeName())
                                    && isAt(path, copy.source())));
  }

  private boolean decidesKeysOrFigures(String path) {
    List<Lock.Keys> keys = new ArrayList<>();
    List<String> inputs = new ArrayList<>();
    before.rows().values().forEach(row -> keys.addAll(row.placements()));
    for (Lock.Aggregate aggregate : before.aggregates().values()) {
      keys.add(aggregate.key());
      inputs.addAll(aggregate.summed());
      inputs.addAll(aggregate.extremes());
    }
    keys.forEach(key -> inputs.addAll(key.placement().inputs()));
    // A condition is pinned as text, in which a space follows each attribute's name.
    item.fields().stream()
        .map(Field::attribute)
        .filter(
            name ->
                keys.stream()
                    .anyMatch(
                        key ->
                            key.when().startsWith(name + " ")
                                || key.when().contains(" " + name + " ")
                                || key.when().contains("(" + name + " ")))
        .forEach(inputs::add);
    return inputs.stream().anyMatch(input -> isAt(path, input));
  }

  private String name(String path) {
    return item.typeName() + "." + path;
  }

  private ChangeCollector at(String path) {
    for (Field field : item.fields()) {
      String own = StoredShape.step(field.attribute());
      if (path.equals(own) || StoredShape.isInside(path, own)) {
        return changes.at(field.location());
      }
    }
    return changes;
  }
}
