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
  public FieldChanges in(Placed<?> placed) {
    return new FieldChanges(changes, at(placed));
  }

  public <V> void set(Placed<V> placed, V value) {
    Place<V> place = at(placed);
    Objects.requireNonNull(
        value, () -> place.name() + " is null. To clear an optional field, use its remove method");
    record(place, new Change.Assign(label(place), place.encodeOrAbsent(value)));
  }

  public void remove(Placed<?> placed) {
    Place<?> place = at(placed);
    record(place, new Change.Assign(label(place), null));
  }

  /** Adds to a number whose Java type holds {@code min} to {@code max}. */
  public void add(Placed<?> placed, long amount, long min, long max) {
    Place<?> place = at(placed);
    record(
        place,
        new Change.Add(label(place), BigDecimal.valueOf(amount), new Change.Bounds(min, max)));
  }

  public <V extends Number> void add(Placed<V> placed, V amount) {
    Place<V> place = at(placed);
    AttributeValue stored = place.encode(Objects.requireNonNull(amount, place.name()));
    Change.Bounds bounds = amount instanceof Float ? Change.Bounds.OF_FLOAT : null;
    record(
        place, new Change.Add(label(place), Numbers.storable(new BigDecimal(stored.n())), bounds));
  }

  public <E> void addTo(Placed<Set<E>> placed, Collection<? extends E> members) {
    changeMembers(at(placed), members, true);
  }

  public <E> void removeFrom(Placed<Set<E>> placed, Collection<? extends E> members) {
    changeMembers(at(placed), members, false);
  }

  public <E> void appendTo(Placed<List<E>> placed, Collection<? extends E> elements) {
    Place<List<E>> place = at(placed);
    record(place, new Change.Append(label(place), place.encode(new ArrayList<>(elements))));
  }

  private <E> void changeMembers(
      Place<Set<E>> place, Collection<? extends E> members, boolean adding) {
    AttributeValue stored = place.encodeOrAbsent(new HashSet<>(members));
    if (stored != null) {
      Change.Merging merging = adding ? null : place.field().codec().mergingOf(stored);
      record(place, new Change.Members(label(place), stored, adding, merging));
    }
  }

  private <V> Place<V> at(Placed<V> placed) {
    return record == null ? placed.place() : record.resolve(placed);
  }

  private void record(Place<?> place, Change.Direct change) {
    changes.add(place.isNested() ? new NestedChange(place, change) : change);
  }

  /** The attribute, or for a nested place what a message calls it. */
  private static String label(Place<?> place) {
    return place.isNested() ? place.name() : place.path().attribute();
  }
}
