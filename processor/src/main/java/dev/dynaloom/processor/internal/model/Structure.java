package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.Optional;

/**
 * A record or class that is stored field by field, and how to make one.
 *
 * <p>To make one, call the constructor with {@code constructorArguments}, then give each other
 * field to its {@link Field#setter}.
 *
 * @param fields a record's in declared order; a class's constructor arguments, then the rest by
 *     name
 * @param constructorArguments a leading part of {@code fields}
 */
public record Structure(
    ClassRef javaClass, List<Field> fields, List<Field> constructorArguments, Location location) {
  public Structure {
    fields = List.copyOf(fields);
    constructorArguments = List.copyOf(constructorArguments);
  }

  public Optional<Field> field(String name) {
    return fields.stream().filter(field -> field.name().equals(name)).findFirst();
  }

  /** The fields that are set after construction. */
  public List<Field> settableFields() {
    return fields.subList(constructorArguments.size(), fields.size());
  }
}
