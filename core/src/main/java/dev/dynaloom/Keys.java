package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Hand-made keys of an entity or edge, for a table that already exists.
 *
 * <pre>{@code
 * @Keys(partition = "o#{orderId}", sort = "p#{productId}")
 * @Keys(index = "GSI1", partition = "p#{productId}", sort = "{placedAt:yyyy-MM-dd}#{line:000}")
 * }</pre>
 *
 * <p>In a template, a field's name in braces stands for its value, written as it is. After a colon
 * comes a format: a {@link java.time.format.DateTimeFormatter} pattern for a time, in UTC, or a row
 * of zeros to pad a whole number to that width. A doubled brace stands for itself.
 *
 * <p>A template can be left out where the key attribute is a field's own attribute, or is already
 * set by another {@code @Keys}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Keys.List.class)
public @interface Keys {
  /** The {@link Index} whose keys these are, or {@code ""} for the table's own. */
  String index() default "";

  /** The template of the partition key: one for each of its attributes. */
  String[] partition() default {};

  /** The template of the sort key: one for each of its attributes. */
  String[] sort() default {};

  /**
   * Says that the table's keys could be those of another entity that says so too, although the
   * values in use never are. The type attribute then tells whose a row is, and each write requires
   * that its row is absent or its own. In a table without one, a key belongs to the entity whose
   * templates have the most fixed text, and an id that gives another's key is refused.
   */
  boolean overlapping() default false;

  /** Codes of warnings that are accepted for this declaration alone. See {@link Suppress}. */
  String[] suppress() default {};

  /** Holds repeated {@link Keys} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The repeated annotations. */
    Keys[] value();
  }
}
