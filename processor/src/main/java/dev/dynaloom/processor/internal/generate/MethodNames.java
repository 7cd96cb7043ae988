package dev.dynaloom.processor.internal.generate;

import dev.dynaloom.processor.internal.model.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides which methods that reach inside a value a class can have. A field keeps its own name, and
 * any other name goes to the first field that asks, so no model fails to build for their sake.
 */
final class MethodNames {
  private final Set<String> inherited;
  private final Map<String, Owner> owners = new LinkedHashMap<>();

  private record Owner(Field field, String prefix) {}

  /** Takes the inherited methods as {@code name/arity}. */
  MethodNames(List<Field> fields, Set<String> inherited) {
    this.inherited = inherited;
    fields.forEach(field -> owners.put(field.name(), new Owner(field, "")));
  }

  /** Returns whether the method is free to have its name, which is then its own. */
  boolean claim(FieldPlace place, String prefix, int arity) {
    String name = place.method(prefix);
    Owner owner = new Owner(place.field(), prefix);
    return !inherited.contains(name + "/" + arity)
        && owners.computeIfAbsent(name, free -> owner).equals(owner);
  }
}
