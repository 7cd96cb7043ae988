package dev.dynaloom.processor.internal.model;

import java.util.List;

/**
 * The name of a class.
 *
 * @param simpleNames from the top-level class inwards
 * @param exported whether it and the classes around it are public. If not, it is in the root's
 *     package, and generated types that mention it should not be public either.
 */
public record ClassRef(String packageName, List<String> simpleNames, boolean exported) {
  public ClassRef {
    simpleNames = List.copyOf(simpleNames);
  }

  /** Names a public top-level class. */
  public static ClassRef of(Class<?> type) {
    return new ClassRef(type.getPackageName(), List.of(type.getSimpleName()), true);
  }

  public String simpleName() {
    return simpleNames.get(simpleNames.size() - 1);
  }

  public String qualifiedName() {
    return packageName.isEmpty() ? toString() : packageName + "." + this;
  }

  @Override
  public String toString() {
    return String.join(".", simpleNames);
  }
}
