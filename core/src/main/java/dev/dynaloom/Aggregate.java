package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Running totals of an entity or edge for each group, kept from the table's stream and read with
 * one get. It always has a count.
 *
 * <pre>{@code
 * @Aggregate(name = "hourly", by = {"sensorId", "hour(at)"}, sum = "value", min = "value", max = "value")
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Aggregate.List.class)
public @interface Aggregate {
  /** The name of the generated method. */
  String name();

  /**
   * The fields, time buckets and {@code ignoreCase(x)} that make a group. With none, all items are
   * one group.
   */
  String[] by() default {};

  /** Numeric fields to keep the sum and the average of. */
  String[] sum() default {};

  /** Numeric fields to keep the least value of. The type must be {@link AppendOnly}. */
  String[] min() default {};

  /** Numeric fields to keep the greatest value of. The type must be {@link AppendOnly}. */
  String[] max() default {};

  /** A condition, as in {@link AccessPattern#when}. Only the items that meet it are counted. */
  String when() default "";

  /** Codes of warnings that are accepted for this declaration alone. See {@link Suppress}. */
  String[] suppress() default {};

  /** Holds repeated {@link Aggregate} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The repeated annotations. */
    Aggregate[] value();
  }
}
