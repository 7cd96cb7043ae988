package dev.dynaloom.runtime.internal;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * An unmodifiable list of the first of many elements, which knows how many there were. It lets a
 * public record say so without a further component, which would break callers' record patterns.
 */
public final class Excerpt<E> extends AbstractList<E> implements RandomAccess {
  private final List<E> kept;
  private final long total;

  public Excerpt(List<E> kept, long total) {
    this.kept = List.copyOf(kept);
    this.total = total;
  }

  public static <E> List<E> copyOf(List<E> list) {
    return list instanceof Excerpt ? list : List.copyOf(list);
  }

  public static long total(List<?> list) {
    return list instanceof Excerpt<?> excerpt ? excerpt.total : list.size();
  }

  @Override
  public E get(int index) {
    return kept.get(index);
  }

  @Override
  public int size() {
    return kept.size();
  }

  @Override
  public String toString() {
    return total == size() ? kept.toString() : kept + " and " + (total - size()) + " more";
  }
}
