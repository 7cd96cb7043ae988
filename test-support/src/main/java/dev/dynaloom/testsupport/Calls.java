package dev.dynaloom.testsupport;

import java.lang.reflect.Method;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Calls queries by reflection, as this module depends on neither the runtime nor generated code.
 */
final class Calls {
  private Calls() {}

  static Object page(Object query, String method, int size, @Nullable String cursor) {
    try {
      return query
          .getClass()
          .getMethod(method, int.class, String.class)
          .invoke(query, size, cursor);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(method + " fails with " + e.getCause(), e);
    }
  }

  static @Nullable String cursorOf(Object page) {
    return (String) ((Optional<?>) get(page, "cursor")).orElse(null);
  }

  static Object get(Object target, String accessor) {
    try {
      Method method = target.getClass().getMethod(accessor);
      method.setAccessible(true);
      return method.invoke(target);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
