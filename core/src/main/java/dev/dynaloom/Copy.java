package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A field that repeats a field of its parent, or of one of an {@link Edge}'s nodes, so that keys
 * can use it and listing needs no second read. Storing the value fills it, and changing the
 * original changes every copy.
 *
 * <pre>{@code
 * @Copy(via = "tagId", field = "title") @Nullable String tagTitle
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Copy {
  /**
   * The {@link References}, {@link From} or {@link To} field that refers to the original's entity.
   */
  String via();

  /** That entity's field. Defaults to the name of the annotated field. */
  String field() default "";

  /**
   * Whether the table's stream consumer brings the copies up to date after a change, which then
   * takes one request however many there are. Otherwise they change together with the original.
   */
  boolean eventual() default false;
}
