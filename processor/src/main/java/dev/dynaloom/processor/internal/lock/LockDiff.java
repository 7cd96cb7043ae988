package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares two locks, and says what each difference means for stored rows. */
public final class LockDiff {
  private final Lock old;
  private final Lock next;
  private final TableModel model;
  private final ChangeCollector changes;

  private LockDiff(Lock old, Lock next, TableModel model) {
    this.old = old;
    this.next = next;
    this.model = model;
    this.changes = new ChangeCollector(new ArrayList<>(), model.location());
  }

  /** Returns the changes. There is at least one unless the locks say the same. */
  public static List<LockChange> between(Lock old, Lock next, TableModel model, Layout layout) {
    if (Likeness.sameLocks(old, next)) {
      return List.of();
    }
    LockDiff diff = new LockDiff(old, next, model);
    diff.compareTable();
    diff.compareIndexes();
    diff.compareTypes(layout);
    diff.comparePatterns(layout);
    List<LockChange> found = diff.changes.found();
    if (found.isEmpty()) {
      diff.changes.safe(
          "The lock describes the same rows in other words.", ChangeCollector.UNAFFECTED);
    }

    return found;
  }

  private void compareTable() {
    if (!old.table().equals(next.table())) {
      changes.safe(
          "The table " + old.table() + " is now called " + next.table() + ".",
          "Stored rows stay in the old table, unless on(client, name) names it.");
    }
    if (old.separator() != next.separator()) {
      changes.breaking(
          "The separator changes from '" + old.separator() + "' to '" + next.separator() + "'.",
          "No stored row with a derived key would be found.");
    }
    if (!old.primary().equals(next.primary())) {
      changes.breaking(
          "The table's key changes from "
              + describe(old.primary())
              + " to "
              + describe(next.primary())
              + ".",
          "DynamoDB cannot change that: the rows would have to be copied to a new table.");
    }
    if (old.enhancedClient() != next.enhancedClient()) {
      changes.breaking(
          "enhancedClient becomes " + next.enhancedClient() + ".",
          "Times, durations and enums are stored in other forms, so stored rows could be misread, or missed by their keys. Copy the values to a new table, or keep the setting.");
    }
    compareTypeAttribute();
    compareTtlAttribute();
    if (old.stream() != next.stream()) {
      changes.safe(
          "The table " + (next.stream() ? "gets a" : "no longer needs its") + " stream.",
          ChangeCollector.UNAFFECTED);
    }
    if (!old.predicates().equals(next.predicates())) {
      changes.safe(
          "The predicate catalogue becomes " + next.predicates() + ".",
          "migrate().run(...) writes its new rows.");
    }
  }

  private void compareTypeAttribute() {
    if (!Objects.equals(old.typeAttribute(), next.typeAttribute())) {
      changes.breaking(
          "The type attribute changes from "
              + orNone(old.typeAttribute())
              + " to "
              + orNone(next.typeAttribute())
              + ".",
          "Stored rows would no longer say what they are.");
    }
  }

  private void compareTtlAttribute() {
    String before = old.ttlAttribute();
    String after = next.ttlAttribute();
    if (before == null && after != null) {
      String what = "Rows can now expire, by " + after + ".";
      List<String> holders =
          old.types().entrySet().stream()
              .filter(type -> type.getValue().droppedAttributes().contains(StoredShape.step(after)))
              .map(Map.Entry::getKey)
              .toList();
      if (holders.isEmpty()) {
        changes.safe(what, "The table's time to live must be switched on.");
      } else {
        changes.breaking(
            what,
            "Stored rows of "
                + String.join(" and ", holders)
                + " may still hold a removed field of that name, and would be deleted by it. Unless none does, choose another ttlAttribute.");
      }
    } else if (before != null && !before.equals(after)) {
      changes.breaking(
          "The TTL attribute changes from " + before + " to " + orNone(after) + ".",
          "Stored rows keep "
              + before
              + ", and DynamoDB deletes them by it for as long as the table says so.");
    }
  }

  private void compareIndexes() {
    Map<String, IndexLayout> before = byName(old.indexes());
    Map<String, IndexLayout> after = byName(next.indexes());
    for (String name : ChangeCollector.union(before.keySet(), after.keySet())) {
      IndexLayout was = before.get(name);
      IndexLayout is = after.get(name);
      if (is == null) {
        changes.safe(
            "Index " + name + " is no longer used.", "It costs writes until it is deleted.");
      } else if (was != null) {
        if (!describe(was).equals(describe(is))) {
          changes.breaking(
              "Index " + name + " changes from " + describe(was) + " to " + describe(is) + ".",
              "DynamoDB cannot change an index. Declare a new one under another name.");
        }
      } else if (is.kind() == IndexLayout.Kind.LOCAL && model.schema().index(name).isPresent()) {
        changes.safe(
            "The local index " + name + " is now declared.",
            "The table must have it already: DynamoDB makes one only with its table.");
      } else if (is.kind() == IndexLayout.Kind.LOCAL) {
        changes.breaking(
            "The local index " + name + " is new.",
            "DynamoDB makes one only with its table, so the rows would have to be copied to a new"
                + " table. Use consistent = true in place of local.");
      } else {
        changes.safe(
            "Index " + name + " is new.",
            "The table must have it before it is read: migrate().run(...) adds it.");
      }
    }
  }

  private void compareTypes(Layout layout) {
    List<String> added = ChangeCollector.minus(next.types().keySet(), old.types().keySet());
    for (String name : ChangeCollector.minus(old.types().keySet(), next.types().keySet())) {
      Lock.Type gone = Objects.requireNonNull(old.types().get(name));
      Lock.Edge edge = gone.edge();
      changes.breaking(
          "Type " + name + " is gone.",
          "Its rows would stay in the table, where nothing reads or deletes them."
              + (edge != null && edge.enforced()
                  ? " Nodes that count such links could not be deleted: first unlink them, or set enforced = false and migrate."
                  : "")
              + (gone.parents().isEmpty()
                  ? ""
                  : " Parents that count such children could not be deleted: first delete those, or remove @References and migrate.")
              + (added.isEmpty()
                  ? ""
                  : " If it was renamed to "
                      + String.join(" or ", added)
                      + ", keep its stored name with type = \""
                      + name
                      + "\"."));
    }
    for (ItemType item : model.items()) {
      String name = item.typeName();
      Lock.Type before = old.types().get(name);
      Lock.Type after = Objects.requireNonNull(next.types().get(name));
      ChangeCollector own = changes.at(item.location());
      if (old.droppedTypes().containsKey(name)) {
        own.breaking(
            "Type " + name + " is back.",
            "Rows from before it was dropped would be read as this type, whatever they hold. Unless none are left, give it another stored name with type = \"...\".");
      } else if (before == null) {
        boolean copies = after.edge() != null && !after.edge().copies().isEmpty();
        own.safe(
            "Type " + name + " is new.",
            copies
                ? "Older code leaves its copies stale when it changes a node: call migrate().run(...) once that has stopped."
                : ChangeCollector.UNAFFECTED);
        ParentDiff.ofNewType(old, name, after, own);
        for (String aggregate : after.aggregates().keySet()) {
          own.backfill(
              aggregate + " is new.",
              "It misses items that are written before the stream has a consumer of this release, so reading it is refused until a backfill has counted them.");
        }
      } else if (!before.equals(after)) {
        new OwnedRowsDiff(next, layout, item, before, after, own).compare();
        new AttributeDiff(old, item, before, after, own).compare();
        if (after.stamp().floor() > before.stamp().floor()) {
          own.caution(
              name + " shuts older code out.",
              "Older code refuses to write the rows that this code has written, so keep the deploy short, and do not roll back.");
        }
      }
    }
  }

  private void comparePatterns(Layout layout) {
    for (String name : ChangeCollector.union(old.patterns().keySet(), next.patterns().keySet())) {
      String was = old.patterns().get(name);
      String is = next.patterns().get(name);
      if (is == null) {
        changes.safe("Pattern " + name + " is gone.", "No other pattern moves.");
      } else if (!is.equals(was)) {
        String verb =
            was == null ? " is new, and reads " : " read " + place(was) + ", and now reads ";
        changes.safe(
            "Pattern " + name + verb + place(is) + ".",
            "No stored key moves." + waitForOlderKeys(layout.pattern(name)));
      }
    }
  }

  /** Keys that this change adds have a line of their own, which says so. */
  private String waitForOlderKeys(PatternLayout pattern) {
    return pattern.since().isEmpty() || old.lacksKeysOf(pattern)
        ? ""
        : " On a table that is still being migrated, " + Meanwhile.of(pattern);
  }

  private static String place(String place) {
    return place.equals(Lock.TABLE) ? "the table" : place;
  }

  private static String orNone(@Nullable String name) {
    return Objects.requireNonNullElse(name, "none");
  }

  private static String describe(IndexLayout index) {
    String keys =
        describe(index.partition())
            + (index.sort().isEmpty() ? "" : " / " + describe(index.sort()));
    return (index.kind() == IndexLayout.Kind.LOCAL ? "local " : "")
        + keys
        + (index.projection() == IndexLayout.Projection.ALL
            ? ""
            : " projecting " + new TreeSet<>(index.included()));
  }

  private static String describe(List<TypedAttribute> keys) {
    return keys.stream()
        .map(
            key ->
                key.name()
                    + switch (key.type()) {
                      case N -> " (number)";
                      case B -> " (binary)";
                      default -> "";
                    })
        .collect(Collectors.joining(", "));
  }

  private static Map<String, IndexLayout> byName(List<IndexLayout> indexes) {
    Map<String, IndexLayout> byName = new HashMap<>();
    indexes.forEach(index -> byName.put(Objects.requireNonNull(index.name()), index));
    return byName;
  }
}
