package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.stream.Collectors;

/** A type as source code would write it. Its string form uses simple names, for messages. */
public sealed interface JavaType {
  static JavaType of(ClassRef javaClass, JavaType... arguments) {
    return new Declared(javaClass, List.of(arguments));
  }

  /** A primitive type, such as {@code int}. */
  record Primitive(String keyword) implements JavaType {
    @Override
    public String toString() {
      return keyword;
    }
  }

  /** An array type. */
  record Array(JavaType component) implements JavaType {
    @Override
    public String toString() {
      return component + "[]";
    }
  }

  /** A class, with its type arguments if it has any. */
  record Declared(ClassRef javaClass, List<JavaType> arguments) implements JavaType {
    public Declared {
      arguments = List.copyOf(arguments);
    }

    @Override
    public String toString() {
      return arguments.isEmpty()
          ? javaClass.toString()
          : arguments.stream()
              .map(JavaType::toString)
              .collect(Collectors.joining(", ", javaClass + "<", ">"));
    }
  }
}
