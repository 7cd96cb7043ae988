package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A node of the model: a record or class with at least one {@link Id} field, listed in {@link
 * Table#entities}.
 *
 * <pre>{@code
 * @Entity
 * public record User(@Id long id, String name, @Unique String email) {}
 * }</pre>
 *
 * <p>Fields are required unless they are {@code Optional} or {@link Nullable}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Entity {
  /**
   * The name of this kind of item in keys and in the type attribute. Defaults to the simple name of
   * the class. Set it to the old name when you rename the class.
   */
  String type() default "";

  /**
   * The generated table's method for this type. Defaults to the simple name of the class, starting
   * in lower case.
   */
  String accessor() default "";

  /**
   * The simple name of the generated key class. Defaults to the name of the class followed by
   * {@code Key}.
   */
  String keyClass() default "";
}
