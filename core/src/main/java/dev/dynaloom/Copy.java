package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A field of an {@link Edge} that repeats a field of one of its nodes, so that listing links needs
 * no second read. Linking fills it, and changing the node changes every copy.
 *
 * <pre>{@code
 * @Copy(via = "tagId", field = "title") @Nullable String tagTitle
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Copy {
  /** The edge's {@link From}, {@link To} or {@link Via} field that refers to the node. */
  String via();

  /** The node's field. Defaults to the name of the annotated field. */
  String field() default "";
}
