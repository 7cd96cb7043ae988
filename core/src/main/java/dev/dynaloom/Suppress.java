package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Accepts warnings about the annotated field or type, or about the whole model when it stands on
 * the {@link Table} root. Errors cannot be suppressed.
 *
 * <p>To accept a warning for one access pattern, use {@link AccessPattern#suppress}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Suppress {
  /** The codes of the warnings, each as the compiler prints it in brackets. */
  String[] value();
}
