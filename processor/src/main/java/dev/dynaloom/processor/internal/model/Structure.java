package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A record or class that is stored field by field, and how to make one.
 *
 * @param fields a record's in declared order; a class's constructor arguments, then the rest by
 *     name
 * @param keyViews a bean's properties for attributes that the layout fills: a key with a template,
 *     or the type attribute. They are set on a read, and never written.
 * @param initialised a bean's primitive fields, which read as in a new bean where a row lacks them
 */
public record Structure(
    ClassRef javaClass,
    List<Field> fields,
    Construction construction,
    List<Field> keyViews,
    List<Field> initialised,
    Location location) {
  public Structure {
    fields = List.copyOf(fields);
    keyViews = List.copyOf(keyViews);
    initialised = List.copyOf(initialised);
  }

  /** One that its constructor alone makes, from these of its fields. */
  public Structure(
      ClassRef javaClass, List<Field> fields, List<Field> arguments, Location location) {
    this(
        javaClass,
        fields,
        Construction.of(javaClass, arguments.stream().map(Field::name).toList()),
        List.of(),
        List.of(),
        location);
  }

  public Optional<Field> field(String name) {
    return fields.stream().filter(field -> field.name().equals(name)).findFirst();
  }

  /** All that a read gives a value. */
  public List<Field> readFields() {
    return Stream.concat(fields.stream(), keyViews.stream()).toList();
  }
}
