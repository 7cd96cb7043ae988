package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The id of the node at which an {@link Edge} starts. A compound id takes one field for each part.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface From {
  /** The {@link Entity} that this field refers to. */
  Class<?> value();

  /**
   * For an entity with a compound id, the id field that this field holds. Defaults to the id field
   * of the same name or else, in a record, of the same position.
   */
  String id() default "";
}
