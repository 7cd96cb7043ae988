package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a field is stored. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Attribute {
  /**
   * The attribute's name. Defaults to the field's name. Set it to the old name when you rename the
   * field.
   */
  String name() default "";

  /**
   * A converter for this field, or for the elements of this collection. It takes the place of one
   * in {@link Table#converters}.
   */
  Class<? extends Converter<?, ?>>[] converter() default {};

  /** Whether the value is stored only inside hand-made {@link Keys}, and read back from there. */
  boolean keyOnly() default false;

  /** Whether a number is stored as a string, as some existing tables have it. */
  boolean asString() default false;
}
