package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * No two items may hold the same value in this field. A guard row enforces it, and gives a strongly
 * consistent {@code getBy…} method. An absent value claims nothing.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Unique {
  /** Fields that scope the rule: only items that agree on all of them must differ. */
  String[] within() default {};

  /** Whether text that differs only in case counts as the same. */
  boolean ignoreCase() default false;

  /**
   * A name that several unique fields share, also across types, so that a value can be used by only
   * one item among them all.
   */
  String namespace() default "";

  /**
   * A condition, as in {@link AccessPattern#when}, that limits the rule to some items: {@code
   * deletedAt is absent}. Any other item claims no value, and {@code getBy} does not find it.
   */
  String when() default "";

  /**
   * Whether a value must be unique among all tenants, as an API key must. Otherwise a {@link
   * TenantField} leads {@link #within}.
   */
  boolean acrossTenants() default false;
}
