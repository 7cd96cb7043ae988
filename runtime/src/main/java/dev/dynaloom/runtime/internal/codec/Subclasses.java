package dev.dynaloom.runtime.internal.codec;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Refuses a value whose class has fields that the declared class cannot store. */
final class Subclasses {
  /** For each declared class and each subclass, a field that would be lost. */
  private static final ClassValue<ClassValue<Optional<String>>> LOST =
      new ClassValue<>() {
        @Override
        protected ClassValue<Optional<String>> computeValue(Class<?> declared) {
          return new ClassValue<>() {
            @Override
            protected Optional<String> computeValue(Class<?> subclass) {
              return lostField(declared, subclass);
            }
          };
        }
      };

  private Subclasses() {}

  static void requireNothingLost(Class<?> declared, Object value) {
    if (value.getClass() == declared) {
      return;
    }
    Optional<String> lost = LOST.get(declared).get(value.getClass());
    if (lost.isPresent()) {
      throw new CodecException(
          "it is a %s, whose field %s would be lost, since only the fields of %s are stored. Store the subclass by a sealed type or a converter"
              .formatted(value.getClass().getName(), lost.get(), declared.getSimpleName()));
    }
  }

  /** A subclass that only adds behaviour loses nothing, and only reflection can tell. */
  private static Optional<String> lostField(Class<?> declared, Class<?> subclass) {
    List<String> getters =
        Modifier.isAbstract(declared.getModifiers()) ? getters(declared) : List.of();
    for (Class<?> type = subclass; type != declared && type != null; type = type.getSuperclass()) {
      for (var field : type.getDeclaredFields()) {
        // What a lambda or a local class captures is no state of its own.
        if (!field.isSynthetic()
            && !type.isSynthetic()
            && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
            && getters.stream().noneMatch(getter -> isBehind(field.getName(), getter))) {
          return Optional.of(field.getName());
        }
      }
    }
    return Optional.empty();
  }

  /** An abstract type's subclass has fields for these, and may remember its hash and its text. */
  private static List<String> getters(Class<?> declared) {
    return Stream.concat(
            Stream.of(declared, Object.class).map(Class::getMethods),
            Stream.<Class<?>>iterate(declared, Objects::nonNull, Class::getSuperclass)
                .map(Class::getDeclaredMethods))
        .flatMap(Arrays::stream)
        .filter(method -> method.getParameterCount() == 0)
        .map(Method::getName)
        .toList();
  }

  /** A generator that meets a keyword, as in getPackage, adds a digit to the field's name. */
  private static boolean isBehind(String field, String getter) {
    String names = Pattern.quote(field) + "|" + Pattern.quote(field.replaceFirst("[0-9_$]+$", ""));
    return getter.matches("(?iu)(get|is)?(" + names + ")");
  }
}
