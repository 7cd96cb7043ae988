package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.Numbers;
import dev.dynaloom.runtime.internal.expression.Change;
import dev.dynaloom.runtime.internal.expression.Changes;
import dev.dynaloom.runtime.internal.expression.NestedChange;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What generated changes record, in terms of fields and Java values. */
public final class FieldChanges {
  private final Changes changes;

  /** The nested record whose fields these are; null for the item's own. */
  private final @Nullable Place<?> record;

  FieldChanges(Changes changes, @Nullable Place<?> record) {
    this.changes = changes;
    this.record = record;
  }

  /** The changes to the fields of a nested record. */
  public FieldChanges in(Slot<?> slot) {
    return new FieldChanges(changes, at(slot));
  }

  public <V> void set(Slot<V> slot, V value) {
    Place<V> place = at(slot);
    Objects.requireNonNull(
        value, () -> place.name() + " is null. To clear an optional field, use its remove method");
    record(place, new Change.Assign(label(place), place.encodeOrAbsent(value)));
  }

  public void remove(Slot<?> slot) {
    Place<?> place = at(slot);
    record(place, new Change.Assign(label(place), null));
  }

  /** Adds to a number whose Java type holds {@code min} to {@code max}. */
  public void add(Slot<?> slot, long amount, long min, long max) {
    Place<?> place = at(slot);
    record(
        place,
        new Change.Add(label(place), BigDecimal.valueOf(amount), new Change.Bounds(min, max)));
  }

  public <V extends Number> void add(Slot<V> slot, V amount) {
    Place<V> place = at(slot);
    AttributeValue stored = place.encode(Objects.requireNonNull(amount, place.name()));
    record(place, new Change.Add(label(place), Numbers.storable(new BigDecimal(stored.n())), null));
  }

  public <E> void addTo(Slot<Set<E>> slot, Collection<? extends E> members) {
    changeMembers(at(slot), members, true);
  }

  public <E> void removeFrom(Slot<Set<E>> slot, Collection<? extends E> members) {
    changeMembers(at(slot), members, false);
  }

  public <E> void appendTo(Slot<List<E>> slot, Collection<? extends E> elements) {
    Place<List<E>> place = at(slot);
    record(place, new Change.Append(label(place), place.encode(new ArrayList<>(elements))));
  }

  private <E> void changeMembers(
      Place<Set<E>> place, Collection<? extends E> members, boolean adding) {
    AttributeValue stored = place.encodeOrAbsent(new HashSet<>(members));
    if (stored != null) {
      record(place, new Change.Members(label(place), stored, adding));
    }
  }

  private <V> Place<V> at(Slot<V> slot) {
    return record == null ? slot.place() : record.resolve(slot);
  }

  private void record(Place<?> place, Change.Direct change) {
    changes.add(place.isNested() ? new NestedChange(place, change) : change);
  }

  /** The attribute, or for a nested place what a message calls it. */
  private static String label(Place<?> place) {
    return place.isNested() ? place.name() : place.path().attribute();
  }
}
