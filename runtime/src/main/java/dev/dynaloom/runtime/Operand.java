package dev.dynaloom.runtime;

import java.util.Collection;

/**
 * A field in a condition. An absent field equals nothing and is in no order.
 *
 * @param <V> the field's type
 */
public interface Operand<V> {
  Condition eq(V value);

  /** Also holds where the field is absent. */
  Condition ne(V value);

  /** The field equals one of these values, of which there must be 1 to 100. */
  Condition in(Collection<? extends V> values);

  Condition isPresent();

  Condition isAbsent();

  /**
   * A field whose values have an order.
   *
   * @param <V> the field's type
   */
  interface Ordered<V> extends Operand<V> {
    Condition below(V value);

    Condition atMost(V value);

    Condition above(V value);

    Condition atLeast(V value);

    /** Includes both ends. */
    Condition between(V lowest, V highest);
  }

  /** A string field. */
  interface OfText extends Ordered<String> {
    Condition startsWith(String prefix);

    Condition contains(String part);
  }

  /**
   * A list or set field.
   *
   * @param <V> the field's type
   * @param <E> the type of its elements
   */
  interface OfElements<V, E> extends Operand<V> {
    Condition contains(E element);
  }
}
