package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps every version of an {@link Entity}, with who changed it and why. The entity needs a {@link
 * Version} field, which numbers the versions. Only the current one is in the indexes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface History {
  /**
   * Whether the next version can be built in several writes, unseen by ordinary reads, and
   * committed at once.
   */
  boolean drafts() default false;
}
