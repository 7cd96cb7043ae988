package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The value that a required field takes when it is read from a row that was written before the
 * field existed.
 *
 * <pre>{@code
 * @Default("STANDARD") Shipping shipping
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Default {
  /**
   * The value as text: a string as it is, a number, {@code true} or {@code false}, an enum
   * constant, a UUID or a time in ISO 8601. For a list, set or map it is {@code ""}, which means
   * empty. With a converter, it is the stored value.
   */
  String value();
}
