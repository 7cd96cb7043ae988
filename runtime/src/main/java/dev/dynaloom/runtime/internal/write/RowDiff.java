package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.internal.rows.Row;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.read.HistoryRows;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.Tie;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes the difference between a value's stored rows and the rows that its new value owns. */
final class RowDiff {
  private final Session session;
  private final Transition transition;
  private final ValueWrite write;
  private final OwnedRows<AttributeValue> rows;
  private final WriteSet writes;

  RowDiff(Session session, Transition transition, WriteSet writes) {
    this.session = session;
    this.transition = transition;
    this.write = transition.write();
    this.rows = write.binding().rows();
    this.writes = writes;
  }

  void plan(Claims claims) {
    Map<String, AttributeValue> stored = transition.stored();
    Map<String, AttributeValue> after = transition.after();
    RowWrite main = row(write.key()).requireUnchanged(session.schema(), stored);
    if (stored != null
        && (!stored.containsKey(Bookkeeping.REV) || write.binding().hasHandMadeKeys())) {
      requireInputsUnchanged(main, stored);
    }
    if (write.onlyChecks() || (after == null && (stored == null || !write.revises()))) {
      return;
    }
    Set<RowKey> released =
        new LinkedHashSet<>(
            stored == null ? List.of() : session.schema().keysIn(stored.get(Bookkeeping.OWN)));
    if (after == null) {
      rows.keysFromId(write.id()).forEach(key -> row(key).delete());
    } else {
      try {
        after = write.binding().upgrades().inBothForms(after);
      } catch (IllegalArgumentException unconvertible) {
        // An input may be a copy, which is missing only because its node is.
        writes.refuseLast(unconvertible);
        return;
      }
      GroupKeys.check(session.layout(), write.binding(), transition.before(), after);
      List<Row<AttributeValue>> owned = rows.of(after, writes.rev());
      requireDeletable(after, owned.size(), released.size());
      writeMain(main, owned.get(0).item());
      writeOthers(owned.subList(1, owned.size()), released, claims);
    }
    released.forEach(key -> claims.release(key, write));
    recordVersion(after);
  }

  /** An update writes only what differs, so it could grow a value beyond what one delete takes. */
  private void requireDeletable(Map<String, AttributeValue> after, int owned, int listedBefore) {
    Map<String, AttributeValue> before = transition.before();
    if (before == null || (!write.revises() && write.refreshed().isEmpty())) {
      return;
    }
    int actions = actionsToDelete(after, owned);
    if (actions > Batching.MAX_ACTIONS
        && actions > actionsToDelete(before, rows.keysFromId(write.id()).size() + listedBefore)) {
      throw new TooLargeException(
          "%s would have so many rows that deleting it took %d actions, and a transaction holds %d. Give its sets fewer members"
              .formatted(write.describe(), actions, Batching.MAX_ACTIONS));
    }
  }

  private int actionsToDelete(Map<String, AttributeValue> value, int owned) {
    Set<RowKey> nodes = new HashSet<>();
    for (Reference reference : write.binding().writes().counted()) {
      Tie tie = Tie.named(session.schema(), reference, value);
      if (tie != null && !tie.node().equals(write.key())) {
        nodes.add(tie.node());
      }
    }
    return owned + nodes.size() + (write.type().keepsHistory() ? 1 : 0);
  }

  private void writeMain(RowWrite main, Map<String, AttributeValue> row) {
    Map<String, AttributeValue> stored = transition.stored();
    if (stored == null) {
      main.put(row);
      return;
    }
    // Only what differs, so that edge counts that have moved since the read are left alone.
    Set<String> names = new LinkedHashSet<>(row.keySet());
    names.addAll(stored.keySet());
    for (String name : names) {
      if (!Comparisons.same(unchanged(name, stored.get(name)), row.get(name))) {
        main.change(new Change.Assign(name, row.get(name)));
      }
    }
    main.willHold(row);
  }

  /**
   * What the value holds if no step has changed the attribute, which then keeps an unusual type.
   */
  private @Nullable AttributeValue unchanged(String name, @Nullable AttributeValue stored) {
    return stored == null || write.any(Step::replacesValue)
        ? stored
        : write.binding().mapping().inUsualType(name, stored);
  }

  private void writeOthers(List<Row<AttributeValue>> owned, Set<RowKey> released, Claims claims) {
    Map<RowKey, Map<String, AttributeValue>> current = new HashMap<>();
    if (!owned.isEmpty() && transition.isCurrent() && transition.before() != null) {
      rows.of(transition.before(), writes.rev()).forEach(row -> current.put(row.key(), row.item()));
    }
    for (Row<AttributeValue> row : owned) {
      boolean wasOwned = released.remove(row.key()) || row.role() == RowLayout.Role.MIRROR;
      if (wasOwned && row.item().equals(current.get(row.key()))) {
        continue;
      }
      if (row.role() == RowLayout.Role.GUARD) {
        claims.claim(row, write, transition.inherits(row.layout()));
      } else {
        row(row.key()).put(row.item());
      }
    }
  }

  private void recordVersion(@Nullable Map<String, AttributeValue> after) {
    Map<String, AttributeValue> value = after != null ? after : transition.before();
    if (value != null && write.addsVersion()) {
      boolean holdsNewForm = after != null || write.binding().upgrades().holdsNewForm(value);
      if (after == null && holdsNewForm) {
        // The version may be an input, and so part of a digest.
        value = new HashMap<>(value);
        value.put(
            HistoryRows.versionOf(write.type()), AttributeValues.number(transition.version()));
        value = write.binding().upgrades().sealed(value);
      }
      HistoryEntry.Kind kind =
          after == null ? HistoryEntry.Kind.DELETED : HistoryEntry.Kind.WRITTEN;
      Row<AttributeValue> version =
          HistoryRows.row(session, write.binding(), value, transition.version(), kind);
      if (!holdsNewForm) {
        // What could not be upgraded must not pass for the new form in its last version.
        version.item().put(Bookkeeping.LAYOUT, AttributeValues.string(new Stamp(0, 1).toString()));
      }
      row(version.key()).put(version.item()).requireUnchanged(session.schema(), null);
    }
  }

  /** Other programs do not change {@code _rev}, so what this write depends on is named outright. */
  private void requireInputsUnchanged(RowWrite main, Map<String, AttributeValue> stored) {
    Set<String> inputs = new TreeSet<>();
    for (RowLayout kind : write.type().rows()) {
      kind.placements().forEach(placement -> inputs.addAll(placement.inputs()));
    }
    // A key-only field changes with the index key that holds it.
    if (!write.type().keyOnly().isEmpty()) {
      for (Placement placement : write.type().main().indexes()) {
        inputs.addAll(write.binding().writes().indexAttributes(placement));
      }
    }
    for (Step step : write.steps()) {
      step.changes().stream()
          .filter(change -> !(change instanceof Change.Assign))
          .forEach(change -> inputs.add(change.attribute()));
      if (step.condition() != null) {
        inputs.addAll(step.condition().attributes());
      }
    }
    // What a changed record keeps of unknown entries depends on what was read.
    Map<String, AttributeValue> after = transition.after();
    stored.forEach(
        (name, old) -> {
          if (after != null
              && (old.hasM() || old.hasL())
              && write.type().attributes().contains(name)
              && !Comparisons.same(old, after.get(name))) {
            inputs.add(name);
          }
        });
    inputs.addAll(write.binding().mapping().defaults().keySet());
    write.type().upgrades().forEach(upgrade -> inputs.addAll(upgrade.before()));
    if (write.type().version() != null) {
      inputs.add(write.type().version());
    }
    Optional.ofNullable(write.binding().ownershipAttribute()).ifPresent(inputs::add);
    write.type().id().forEach(inputs::remove);
    inputs.forEach(name -> main.require(Expr.is(name, stored.get(name))));
  }

  private RowWrite row(RowKey key) {
    return writes.row(key, write::describe);
  }
}
