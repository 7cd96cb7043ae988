package dev.dynaloom.runtime.internal.codec;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Turns the optional primitives into nullable boxes and back. */
public final class Optionals {
  private Optionals() {}

  /** A bean's optional field is null until it is set, which counts as empty. */
  @SuppressWarnings("NullableOptional")
  public static @Nullable Integer boxed(@Nullable OptionalInt value) {
    return value == null || value.isEmpty() ? null : value.getAsInt();
  }

  public static OptionalInt ofInt(@Nullable Integer value) {
    return value == null ? OptionalInt.empty() : OptionalInt.of(value);
  }

  @SuppressWarnings("NullableOptional")
  public static @Nullable Long boxed(@Nullable OptionalLong value) {
    return value == null || value.isEmpty() ? null : value.getAsLong();
  }

  public static OptionalLong ofLong(@Nullable Long value) {
    return value == null ? OptionalLong.empty() : OptionalLong.of(value);
  }

  @SuppressWarnings("NullableOptional")
  public static @Nullable Double boxed(@Nullable OptionalDouble value) {
    return value == null || value.isEmpty() ? null : value.getAsDouble();
  }

  public static OptionalDouble ofDouble(@Nullable Double value) {
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }
}
