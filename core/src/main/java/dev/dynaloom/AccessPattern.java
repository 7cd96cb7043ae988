package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A question about one entity or edge. The planner gives it keys, and the generated store gets a
 * method that asks it.
 *
 * <pre>{@code
 * @AccessPattern(name = "byCustomer", by = "customerId", sortBy = {"status", "placedAt"})
 * @AccessPattern(name = "open", when = "status = OPEN", sortBy = "placedAt", shards = 16)
 * }</pre>
 *
 * <p>A part of {@link #by} or {@link #sortBy} is a field's name, alone or inside these functions:
 *
 * <ul>
 *   <li>{@code hour}, {@code day}, {@code week}, {@code month}, {@code quarter} or {@code year}: a
 *       time bucket, in UTC;
 *   <li>{@code ignoreCase(name)}: a string without regard to case;
 *   <li>{@code prefix(ignoreCase(title), 64)}: only so many code points of a string are in the key,
 *       and decide the order. Queries judge the whole value;
 *   <li>{@code ordinal(priority)}, in {@code sortBy}: an enum in the order of its declaration;
 *   <li>{@code desc(updatedAt)}, in {@code sortBy}: the largest number, time, boolean or {@code
 *       ordinal} first.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(AccessPattern.List.class)
public @interface AccessPattern {
  /** The name of the generated method. */
  String name();

  /**
   * The name of an {@link Aggregate} of this type, to find its groups in place of items. The parts
   * are then those of a group or wider time buckets, and in {@link #sortBy} also {@code count} and
   * {@code sum(x)}. Each result has a group's parts and its {@code figures()}.
   */
  String of() default "";

  /**
   * The parts that a query gives exact values for. An item in which one of them is absent is not
   * found.
   */
  String[] by() default {};

  /**
   * The parts that order the result. A query may fix the leading ones and give a range for the
   * next. A field that can be absent needs {@code x is present} in {@link #when}.
   */
  String[] sortBy() default {};

  /**
   * A condition that limits the pattern to some items, at no cost to its reads: for example {@code
   * status in (OPEN, HELD) and assignee is present}.
   */
  String when() default "";

  /**
   * Whether strongly consistent reads must be possible. Where the table's keys cannot serve the
   * pattern, each item then gets a lookup row in place of an index entry.
   */
  boolean consistent() default false;

  /**
   * The number of partitions that each value of {@link #by} is spread over, to take more writes. A
   * query reads them all and merges them in order.
   */
  int shards() default 1;

  /**
   * A record with some of the item's fields, to return in place of the item. An index then projects
   * only those.
   */
  Class<?> returns() default void.class;

  /**
   * Whether to use a local secondary index. It is strongly consistent, but can only be made with
   * the table and caps each partition at 10 GB.
   */
  boolean local() default false;

  /**
   * Whether the pattern gets a global index that no other pattern uses. This also moves a pattern
   * that the lock has put in a shared one, which takes a migration.
   */
  boolean ownIndex() default false;

  /** Whether to answer by scanning the whole table, in place of keys. */
  boolean scan() default false;

  /**
   * Whether to find the items of all tenants. Otherwise a {@link TenantField} leads {@link #by}.
   */
  boolean acrossTenants() default false;

  /**
   * For hand-made {@link Keys}, the {@link Index} to use. By default the first keys that can serve
   * the pattern are taken.
   */
  String index() default "";

  /** Codes of warnings that are accepted for this declaration alone. See {@link Suppress}. */
  String[] suppress() default {};

  /** Holds repeated {@link AccessPattern} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The repeated annotations. */
    AccessPattern[] value();
  }
}
