package dev.dynaloom.runtime.internal.codec;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The attributes of a value that is being written. The SDK copies every map that it is given, so
 * hashing them here would be wasted. To all but this package it is read-only.
 */
public final class AttributeMap extends AbstractMap<String, AttributeValue> {
  private final String[] names;
  private final AttributeValue[] values;
  private final int depth;
  private int size;

  AttributeMap(int capacity, int depth) {
    this.names = new String[capacity];
    this.values = new AttributeValue[capacity];
    this.depth = depth;
  }

  /** The name must be new. */
  void add(String name, AttributeValue value) {
    names[size] = name;
    values[size++] = value;
  }

  /** The number of lists and maps around these attributes, not counting the item. */
  int depth() {
    return depth;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public @Nullable AttributeValue get(@Nullable Object name) {
    for (int i = 0; i < size; i++) {
      if (names[i].equals(name)) {
        return values[i];
      }
    }
    return null;
  }

  @Override
  public boolean containsKey(@Nullable Object name) {
    return get(name) != null;
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super AttributeValue> action) {
    for (int i = 0; i < size; i++) {
      action.accept(names[i], values[i]);
    }
  }

  @Override
  public Set<Entry<String, AttributeValue>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return size;
      }

      @Override
      public Iterator<Entry<String, AttributeValue>> iterator() {
        return new Entries();
      }
    };
  }

  private final class Entries implements Iterator<Entry<String, AttributeValue>> {
    private int next;

    @Override
    public boolean hasNext() {
      return next < size;
    }

    @Override
    public Entry<String, AttributeValue> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return Map.entry(names[next], values[next++]);
    }
  }
}
