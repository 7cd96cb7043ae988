package dev.dynaloom.internal.rows;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a row that is being written, in two arrays. The SDK copies every map that it is
 * given, so hashing them here would be wasted.
 */
public class ItemMap<A> extends AbstractMap<String, A> {
  private String[] names;
  private Object[] values;
  private int size;

  /** Marks a map that holds a value's own attributes and nothing else. */
  public interface Fields {}

  public ItemMap(int capacity) {
    names = new String[capacity];
    values = new Object[capacity];
  }

  /** Copies a map, with room for some more attributes. */
  public static <A> ItemMap<A> copyOf(Map<String, A> source, int room) {
    ItemMap<A> copy = new ItemMap<>(source.size() + room);
    if (source instanceof ItemMap<A> item) {
      System.arraycopy(item.names, 0, copy.names, 0, item.size);
      System.arraycopy(item.values, 0, copy.values, 0, item.size);
      copy.size = item.size;
    } else {
      source.forEach(copy::add);
    }
    return copy;
  }

  /** As {@link #put}, for a name that is known to be new. */
  public final void add(String name, A value) {
    if (size == names.length) {
      names = Arrays.copyOf(names, 2 * size + 1);
      values = Arrays.copyOf(values, names.length);
    }
    names[size] = name;
    values[size++] = value;
  }

  @Override
  public final @Nullable A put(String name, A value) {
    int index = indexOf(name);
    if (index < 0) {
      add(name, value);
      return null;
    }
    A old = valueAt(index);
    values[index] = value;
    return old;
  }

  @Override
  public final @Nullable A get(@Nullable Object name) {
    int index = indexOf(name);
    return index < 0 ? null : valueAt(index);
  }

  @Override
  public final boolean containsKey(@Nullable Object name) {
    return indexOf(name) >= 0;
  }

  @Override
  public final @Nullable A remove(@Nullable Object name) {
    int index = indexOf(name);
    if (index < 0) {
      return null;
    }
    A old = valueAt(index);
    size--;
    System.arraycopy(names, index + 1, names, index, size - index);
    System.arraycopy(values, index + 1, values, index, size - index);
    return old;
  }

  @Override
  public final int size() {
    return size;
  }

  @Override
  public final void forEach(BiConsumer<? super String, ? super A> action) {
    for (int i = 0; i < size; i++) {
      action.accept(names[i], valueAt(i));
    }
  }

  /** A view that cannot change the map. */
  @Override
  public final Set<Entry<String, A>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return size;
      }

      @Override
      public Iterator<Entry<String, A>> iterator() {
        return new Entries();
      }
    };
  }

  @SuppressWarnings("ReferenceEquality") // Names are nearly always the same constants.
  private int indexOf(@Nullable Object name) {
    for (int i = 0; i < size; i++) {
      if (names[i] == name) {
        return i;
      }
    }
    for (int i = 0; i < size; i++) {
      if (names[i].equals(name)) {
        return i;
      }
    }
    return -1;
  }

  @SuppressWarnings("unchecked") // Only an A is ever stored.
  private A valueAt(int index) {
    return (A) values[index];
  }

  private final class Entries implements Iterator<Entry<String, A>> {
    private int next;

    @Override
    public boolean hasNext() {
      return next < size;
    }

    @Override
    public Entry<String, A> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return Map.entry(names[next], valueAt(next++));
    }
  }
}
