package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A field that counts an entity's children, or sums one of their fields. It changes in the same
 * transaction as a child does. What a caller passes for it is ignored.
 *
 * <pre>{@code
 * @TotalOf(value = Visit.class, via = "clinicId", sum = "fee") long fees
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface TotalOf {
  /** The children's {@link Entity} or {@link Edge}. */
  Class<?> value();

  /** Their {@link References} field. */
  String via();

  /** Their numeric field to sum. Without one, each child counts as 1. */
  String sum() default "";

  /** A condition on a child, as in {@link AccessPattern#when}. Only those that meet it count. */
  String when() default "";
}
