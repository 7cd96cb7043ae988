package dev.dynaloom.runtime;

import java.util.Collection;

/**
 * A field in a condition. An absent field equals nothing and is in no order.
 *
 * @param <V> the field's type
 */
public interface Operand<V> {
  /** The field has this value. */
  Condition eq(V value);

  /** Also holds where the field is absent. */
  Condition ne(V value);

  /** The field equals one of these values, of which there must be 1 to 100. */
  Condition in(Collection<? extends V> values);

  /** The field is stored. */
  Condition isPresent();

  /** The field is not stored. */
  Condition isAbsent();

  /**
   * A field whose values have an order.
   *
   * @param <V> the field's type
   */
  interface Ordered<V> extends Operand<V> {
    /** The field is less than the value. */
    Condition below(V value);

    /** The field is the value or less. */
    Condition atMost(V value);

    /** The field is greater than the value. */
    Condition above(V value);

    /** The field is the value or greater. */
    Condition atLeast(V value);

    /** Includes both ends. */
    Condition between(V lowest, V highest);
  }

  /** A string field. */
  interface OfText extends Ordered<String> {
    /** The text begins so, in this case. */
    Condition startsWith(String prefix);

    /** The text has this part, in this case. */
    Condition contains(String part);
  }

  /**
   * A list or set field.
   *
   * @param <V> the field's type
   * @param <E> the type of its elements
   */
  interface OfElements<V, E> extends Operand<V> {
    /** One of the elements equals this one. */
    Condition contains(E element);
  }
}
