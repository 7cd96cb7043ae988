package dev.dynaloom.runtime.internal.codec;

import java.lang.reflect.Modifier;

/** Refuses a value whose class has fields that the declared class cannot store. */
final class Subclasses {
  private Subclasses() {}

  static void requireNothingLost(Class<?> declared, Object value) {
    // A subclass that only adds behaviour loses nothing, and only reflection can tell.
    for (Class<?> type = value.getClass();
        type != declared && type != null;
        type = type.getSuperclass()) {
      for (var field : type.getDeclaredFields()) {
        if (!field.isSynthetic()
            && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
          throw new CodecException(
              "it is a %s, whose field %s would be lost, since only the fields of %s are stored. Store the subclass by a sealed type or a converter"
                  .formatted(
                      value.getClass().getName(), field.getName(), declared.getSimpleName()));
        }
      }
    }
  }
}
