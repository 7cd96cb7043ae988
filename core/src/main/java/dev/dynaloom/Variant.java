package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the stored name of an enum constant, or of one of the types that a sealed field type
 * permits. Set it to the old name when you rename either.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Variant {
  /** The stored name. Without this annotation it is the simple name of the constant or class. */
  String value();
}
