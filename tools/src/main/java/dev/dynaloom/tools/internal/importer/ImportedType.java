package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.List;
import java.util.Map;

/**
 * One kind of row, as the record that stands for it.
 *
 * @param storedName what its type attribute says, or the record's name
 * @param keys the template of each key attribute that its rows have
 */
record ImportedType(
    String name,
    String storedName,
    List<Component> ids,
    List<Component> components,
    Map<String, InferredKey> keys) {

  boolean isIn(IndexLayout index) {
    return index.keys().stream().allMatch(key -> keys.containsKey(key.name()));
  }

  List<InferredKey> shapes(List<TypedAttribute> attributes) {
    return attributes.stream().map(key -> requireNonNull(keys.get(key.name()))).toList();
  }

  List<Component> componentsOf(List<TypedAttribute> attributes) {
    return shapes(attributes).stream().flatMap(s -> s.components().stream()).distinct().toList();
  }
}
