package dev.dynaloom.acceptance.mixed;

import java.util.function.Function;

/** A condition or a filter. */
record Equals(Field field, Object value) {
  Function<Object, Object> lambda(Release release) {
    Object java = field.shape().toJava(value, release.build());
    return conditions -> Reflect.call(Reflect.call(conditions, field.name()), "eq", java);
  }

  @Override
  public String toString() {
    return field.name() + " = " + value;
  }
}
