package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A field that identifies its {@link Entity}, alone or together with the other id fields. An id
 * never changes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Id {
  /**
   * This field's position in a compound id, from 1. A record may leave it out, and its components'
   * order counts. A class must give it, as compilers do not agree on the order of a class's fields.
   */
  int value() default 0;
}
