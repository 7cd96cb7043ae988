package dev.dynaloom.acceptance.mixed;

import java.util.List;

/**
 * A field's type in one revision. Values are plain: text, longs, times, lists, and maps, which also
 * stand for records. An absent field has no entry.
 */
interface Shape {
  String javaType();

  /** The source of the types that this one needs. */
  default String declarations() {
    return "";
  }

  Object random(Dice dice);

  /** The values by which a pattern is asked, if it can be by such a field. */
  default List<?> arguments() {
    return List.of();
  }

  /** What an application might make of a value that it has read. */
  default Object edit(Object seen, Dice dice) {
    return random(dice);
  }

  /** What code with this shape reads of a value that may hold more, or less. */
  default Object view(Object stored) {
    return stored;
  }

  /** What must be stored once code with this shape has written over a value. */
  default Object overwrite(Object stored, Object written) {
    return written;
  }

  /** This shape with one more field in a record inside it, if there is any. */
  default Shape grow(Dice dice) {
    return this;
  }

  default Object toJava(Object value, Build build) {
    return value;
  }
}
