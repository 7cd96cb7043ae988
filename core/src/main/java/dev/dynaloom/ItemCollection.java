package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * One query that returns items of several types. It stands on the {@link Table} root.
 *
 * <pre>{@code
 * @ItemCollection(name = "orderDetails", by = "orderId", members = {@Member(Order.class), @Member(value = OrderLine.class, name = "lines")})
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(ItemCollection.List.class)
public @interface ItemCollection {
  /**
   * The name of the generated method. Its result type has the same name, starting in upper case.
   */
  String name();

  /**
   * The parts that all members share, and that a query gives exact values for. With none, the query
   * returns every item of its members, which are then all in one partition.
   */
  String[] by() default {};

  /**
   * The entities and edges that the query returns. A type can be listed more than once, under
   * different names, if no item can meet two of their {@link Member#when} conditions.
   */
  Member[] members();

  /** Whether strongly consistent reads must be possible. */
  boolean consistent() default false;

  /**
   * For hand-made {@link Keys}, the {@link Index} to use. By default the first keys that can serve
   * the collection are taken.
   */
  String index() default "";

  /** Codes of warnings that are accepted for this declaration alone. See {@link Suppress}. */
  String[] suppress() default {};

  /** Holds repeated {@link ItemCollection} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The repeated annotations. */
    ItemCollection[] value();
  }
}
