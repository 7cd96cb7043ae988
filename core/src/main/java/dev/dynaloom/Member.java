package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** One type of item in an {@link ItemCollection}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Member {
  /** The entity or edge. */
  Class<?> value();

  /** The result's accessor for these items. Defaults to the type's own accessor. */
  String name() default "";

  /**
   * This type's fields for the parts of {@link ItemCollection#by}, in the same order, where their
   * names differ.
   */
  String[] by() default {};

  /** The parts that order these items. */
  String[] sortBy() default {};

  /** A condition that limits which items belong. See {@link AccessPattern#when}. */
  String when() default "";
}
