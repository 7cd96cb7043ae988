package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A field that holds the id of another entity, its parent. The parent must exist, and cannot be
 * deleted while it has such children. The field may be an id, may be absent, and may change.
 *
 * <pre>{@code
 * @References(Clinic.class) long clinicId
 * }</pre>
 *
 * @see Copy
 * @see TotalOf
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface References {
  /** The parent's {@link Entity}. */
  Class<?> value();

  /**
   * For a parent with a compound id, the fields that hold its earlier parts, in their order. The
   * reference is absent if any part is.
   */
  String[] within() default {};
}
