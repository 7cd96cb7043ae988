package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A secondary index of an existing table, listed in {@link Table#indexes}. Items fill its keys
 * through {@link Keys}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Index {
  /** The index's name in DynamoDB. */
  String name();

  /**
   * The partition key attribute, or up to four of them for a multi-attribute key. A {@link #local}
   * index leaves it out.
   */
  String[] partitionKey() default {};

  /** The sort key attribute, up to four of them for a multi-attribute key, or none. */
  String[] sortKey() default {};

  /** Whether this is a local secondary index. */
  boolean local() default false;

  /** Whether the index projects nothing but keys. */
  boolean keysOnly() default false;

  /**
   * The attributes that the index projects besides keys. If there are none and {@link #keysOnly} is
   * false, it projects everything.
   */
  String[] include() default {};
}
