package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.QueryPattern;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares the rows that a value of one type owns, before and after. */
record OwnedRowsDiff(
    Lock next,
    Layout layout,
    ItemType item,
    Lock.Type before,
    Lock.Type after,
    ChangeCollector changes) {

  void compare() {
    if (!Likeness.sameHome(before, after)) {
      reportMove();
      return;
    }
    for (String kind : ChangeCollector.union(before.rows().keySet(), after.rows().keySet())) {
      Lock.Row was = before.rows().get(kind);
      Lock.Row is = after.rows().get(kind);
      if (was != null && is != null && Likeness.sameKeys(was.key(), is.key())) {
        compareIndexes(kind, was, is);
        compareLeaving(was, is);
        continue;
      }
      if (was != null) {
        reportRemoved(kind, was);
      }
      if (is != null) {
        reportAdded(kind, is);
      }
    }
    compareKeyOnly();
    compareEdge();
    new ParentDiff(name(), before, after, changes).compare();
    compareCopying();
    new AggregateDiff(layout, before, after, changes).compare();
    if (before.ttl() != null && after.retired().contains(before.ttl())) {
      changes.backfill(
          name() + " no longer expires.",
          "Stored rows are still hidden and deleted at their time, until a backfill has removed it from them.");
    }
    if (!Objects.equals(before.version(), after.version())) {
      reportVersion();
    }
  }

  private void reportVersion() {
    if (after.version() == null) {
      changes.caution(
          name() + " no longer has a version.",
          "Older code does not notice what this code changes, and can overwrite it.");
    } else {
      changes.safe(
          name() + " is now versioned by " + after.version() + ".", ChangeCollector.UNAFFECTED);
    }
  }

  private void reportMove() {
    String was = KeyText.display(before.main().key());
    String is = KeyText.display(after.main().key());
    String what =
        before.id().equals(after.id())
            ? "The key of " + name() + " changes"
            : "The id of "
                + name()
                + " changes from "
                + before.id()
                + " to "
                + after.id()
                + ", and its key";
    if (was.equals(is)) {
      was = KeyText.exact(before.main().key());
      is = KeyText.exact(after.main().key());
    }
    changes.breaking(
        what + " from " + was + " to " + is + ".",
        "Stored rows would keep the old key, so get, update and delete would not find them, and create would store them a second time.");
  }

  private void reportAdded(String kind, Lock.Row row) {
    String what = name() + " gets a " + describe(row) + ".";
    switch (row.role()) {
      case HISTORY -> changes.safe(what, "Each value's history begins with its next write.");
      case GUARD ->
          changes.backfill(
              what,
              "Stored values claim nothing until they are backfilled, which lists any duplicates.");
      default ->
          changes.backfill(what, "Stored values lack it." + meanwhile(readers(kind, row.key())));
    }
  }

  private void reportRemoved(String kind, Lock.Row row) {
    String what = name() + " loses its " + describe(row) + ".";
    if (row.role() == RowLayout.Role.GUARD || row.role() == RowLayout.Role.LOOKUP) {
      changes.backfill(
          what,
          "Those rows stay until their value is written again or backfilled. Older code that reads them then misses that value.");
    } else if (row.role() == RowLayout.Role.HISTORY && after.rows().containsKey(kind)) {
      changes.breaking(what, "Those versions would be missed, or read out of order.");
    } else {
      changes.breaking(
          what,
          "Those rows would stay in the table, where nothing reads, updates or deletes them.");
    }
  }

  private void compareIndexes(String kind, Lock.Row was, Lock.Row is) {
    for (Lock.Keys keys : was.indexes()) {
      Optional<Lock.Keys> successor =
          is.placement(keys.index()).filter(next -> Likeness.find(was, next).isEmpty());
      if (!Likeness.keeps(is, keys) && successor.isEmpty()) {
        reportLeft(keys);
      }
    }
    for (Lock.Keys keys : is.indexes()) {
      Optional<Lock.Keys> pinned = was.placement(keys.index());
      if (Likeness.find(was, keys).isPresent()) {
        continue;
      }
      List<PatternLayout> reading = readers(kind, keys);
      List<String> readers = reading.stream().map(PatternLayout::name).toList();
      String what =
          name()
              + " gets the keys "
              + KeyText.display(keys)
              + " in "
              + keys.index()
              + pinned.map(old -> ", in place of " + KeyText.display(old)).orElse("")
              + (readers.isEmpty() ? "" : ", for " + String.join(" and ", readers))
              + ".";
      ChangeCollector here = changes.at(locationOf(readers));
      List<String> defaulted = defaultedIndexKeys(keys);
      if (!defaulted.isEmpty()) {
        here.breaking(
            what,
            "Stored rows that lack "
                + String.join(" or ", defaulted)
                + " would read as its default, but would not be in the index.");
      } else if (!Likeness.needsWriting(next, after, keys)) {
        here.safe(what, "Stored rows have these attributes already.");
      } else if (Likeness.ownAttributes(next, after, keys).stream()
          .anyMatch(before.retired()::contains)) {
        here.backfill(
            what,
            "Stored rows lack them, and may still hold a dropped pattern's keys there."
                + meanwhile(reading));
      } else {
        here.backfill(what, "Stored rows lack them." + meanwhile(reading));
      }
    }
  }

  private List<PatternLayout> readers(String kind, Lock.Keys keys) {
    return layout.patterns().stream()
        .filter(pattern -> pattern.reads(keys.placement()) && pattern.kinds().contains(kind))
        .toList();
  }

  private static String meanwhile(List<PatternLayout> readers) {
    return readers.stream().map(reader -> " " + Meanwhile.of(reader)).collect(Collectors.joining());
  }

  private void compareLeaving(Lock.Row was, Lock.Row is) {
    for (Lock.Keys keys : is.placements()) {
      if (Likeness.find(was, keys).filter(old -> old.leaving() != keys.leaving()).isEmpty()) {
        continue;
      }
      if (keys.leaving()) {
        changes.safe(
            name() + " no longer needs its " + KeyText.describe(keys) + ".",
            "They are leaving: writes keep them up for older code, and pay for them, until the change is finished.");
      } else {
        changes.safe(
            name() + " needs its " + KeyText.describe(keys) + " again.",
            "They were leaving, so writes have kept them up.");
      }
    }
  }

  private void reportLeft(Lock.Keys keys) {
    String what =
        name()
            + " no longer needs its keys in "
            + keys.index()
            + ", "
            + KeyText.display(keys)
            + ".";
    if (Likeness.needsWriting(next, before, keys)) {
      changes.backfill(
          what,
          "Stored rows stay in the index, and cost writes there, until a backfill clears their keys. Older code that reads there misses the rows that this code writes.");
    } else {
      changes.safe(what, ChangeCollector.UNAFFECTED);
    }
  }

  /** A backfill makes new keys from the value, which it could no longer read from the old ones. */
  private void compareKeyOnly() {
    for (Field field : item.fields()) {
      String attribute = field.attribute();
      Lock.Attribute was = before.attributes().get(StoredShape.step(attribute));
      if (field.keyOnly() && was != null && was.keyOnly() && !after.id().contains(attribute)) {
        compareSources(
            new KeyOnlySources(before, attribute),
            new KeyOnlySources(after, attribute),
            changes.at(field.location()));
      }
    }
    for (String field : new KeyOnlyHistory(next, before, after).displacing()) {
      changes.breaking(
          name() + "." + field + " is new, and only in a key that stored rows already have.",
          "Their old key could be read as its value. Store it as an attribute, or put it in another index.");
    }
  }

  private void compareSources(KeyOnlySources was, KeyOnlySources is, ChangeCollector here) {
    String what = "The keys that hold " + name() + "." + is.attribute() + " change.";
    if (!is.readsAs(was) || !is.canHoldAsMuchAs(was)) {
      here.breaking(
          what,
          "Stored rows have it only inside the old keys, so it would be lost or misread. Keep those, and put new ones in another index.");
    } else if (!is.surelyHoldsAsMuchAs(was)) {
      here.caution(
          what,
          "Until a final pass has filled the newer keys, stored rows have all of it only in the old ones. Complete that pass in every table before any code without the old keys runs, or it is cut or lost.");
    }
  }

  /** The fields with a default that are themselves keys of the index. No backfill stores those. */
  private List<String> defaultedIndexKeys(Lock.Keys keys) {
    return layout.index(keys.index()).keys().stream()
        .map(TypedAttribute::name)
        .filter(
            name -> {
              Lock.Attribute field = after.attributes().get(StoredShape.step(name));
              return field != null
                  && field.defaultValue() != null
                  && !layout.type(name()).having(TypeLayout.Trait.TOTAL).contains(name);
            })
        .toList();
  }

  private void compareEdge() {
    Lock.Edge was = before.edge();
    Lock.Edge is = after.edge();
    if (was == null
        || is == null
        || was.symmetric() != is.symmetric()
        || !was.nodes().equals(is.nodes())) {
      if (!Objects.equals(was, is)) {
        changes.breaking(
            name() + " changes from " + describe(was) + " to " + describe(is) + ".",
            "Stored rows and their nodes' counts were written for the old meaning.");
      }
      return;
    }
    if (!before.id().equals(after.id())) {
      changes.breaking(
          "The ends of " + name() + " change from " + before.id() + " to " + after.id() + ".",
          "Stored links would lead to other nodes, or the other way, than they were written and counted for.");
    }
    if (was.enforced() != is.enforced()) {
      changes.backfill(
          name() + (is.enforced() ? " becomes enforced." : " is no longer enforced."),
          is.enforced()
              ? "Stored links are not counted on their nodes, which could be deleted from under them until a backfill has counted them."
              : "Nodes keep their counts, and could not be deleted until a backfill has cleared those.");
    }
    for (String attribute : ChangeCollector.union(was.copies().keySet(), is.copies().keySet())) {
      Lock.Copy copy = is.copies().get(attribute);
      if (Objects.equals(copy, was.copies().get(attribute))) {
        continue;
      }
      if (copy == null) {
        changes.caution(
            name() + "." + attribute + " is no longer a copy.",
            "Stored links keep their last value." + ParentDiff.GOES_STALE);
      } else {
        changes.backfill(
            name() + "." + attribute + " now copies " + is.nodeOf(copy) + "." + copy.source() + ".",
            "Stored links lack the value until they are backfilled.");
      }
    }
  }

  private void compareCopying() {
    for (String copy : after.switchedFrom(before)) {
      changes.backfill(
          name()
              + "."
              + copy
              + (after.copying().eventual().contains(copy)
                  ? " becomes eventual."
                  : " is no longer eventual."),
          "The consumer of one release passes over the stale copies that the other leaves to it, so those stay stale until the final pass.");
    }
  }

  private Location locationOf(List<String> patterns) {
    return item.patterns().stream()
        .filter(pattern -> patterns.contains(name() + "." + pattern.name()))
        .map(QueryPattern::location)
        .findFirst()
        .orElse(item.location());
  }

  private String name() {
    return item.typeName();
  }

  private static String describe(Lock.@Nullable Edge edge) {
    return edge == null
        ? "an entity"
        : (edge.symmetric() ? "a symmetric" : "a directed")
            + " edge of "
            + String.join(", ", edge.nodes());
  }

  private static String describe(Lock.Row row) {
    return row.role().name().toLowerCase(Locale.ROOT) + " row, " + KeyText.display(row.key());
  }
}
