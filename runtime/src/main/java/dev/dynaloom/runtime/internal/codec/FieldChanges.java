package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.runtime.internal.expression.Changes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What generated changes record, in terms of fields and Java values. */
public final class FieldChanges {
  private final Changes changes;

  FieldChanges(Changes changes) {
    this.changes = changes;
  }

  public <V> void set(StoredField<V> field, V value) {
    changes.set(field.attribute(), field.encodeOrAbsent(value));
  }

  public void remove(StoredField<?> field) {
    changes.remove(field.attribute());
  }

  /** Adds to a field whose Java type holds {@code min} to {@code max}. */
  public void add(StoredField<?> field, long amount, long min, long max) {
    changes.add(field.attribute(), amount, min, max);
  }

  public <V extends Number> void add(StoredField<V> field, V amount) {
    changes.add(field.attribute(), new BigDecimal(field.encode(amount).n()));
  }

  public <E> void addTo(StoredField<Set<E>> field, Collection<? extends E> members) {
    changes.addToSet(field.attribute(), field.encodeOrAbsent(new HashSet<>(members)));
  }

  public <E> void removeFrom(StoredField<Set<E>> field, Collection<? extends E> members) {
    changes.removeFromSet(field.attribute(), field.encodeOrAbsent(new HashSet<>(members)));
  }

  public <E> void appendTo(StoredField<List<E>> field, Collection<? extends E> elements) {
    changes.append(field.attribute(), field.encode(new ArrayList<>(elements)));
  }
}
