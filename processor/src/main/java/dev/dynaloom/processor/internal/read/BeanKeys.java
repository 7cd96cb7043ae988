package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.TableSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Gives an entity or edge that is a bean the id and the keys that its annotations say. */
final class BeanKeys {
  private final TypeElement type;
  private final TableSchema schema;
  private final ReadContext context;

  /** For each attribute that a {@code @Keys} fills, the names in its template. */
  private final Map<String, List<String>> templates = new HashMap<>();

  BeanKeys(TypeElement type, TableSchema schema, ReadContext context) {
    this.type = type;
    this.schema = schema;
    this.context = context;
    for (Mirror keys : Mirror.findAll(type, "Keys")) {
      String name = keys.stringOrNull("index");
      if (name == null) {
        addTemplates(List.of(schema.partitionKey()), keys.strings("partition"));
        addTemplates(Stream.ofNullable(schema.sortKey()).toList(), keys.strings("sort"));
      } else {
        schema
            .index(name)
            .ifPresent(
                index -> {
                  addTemplates(index.partitionKey(), keys.strings("partition"));
                  addTemplates(index.sortKey(), keys.strings("sort"));
                });
      }
    }
  }

  private void addTemplates(List<String> attributes, List<String> texts) {
    for (int i = 0; i < Math.min(attributes.size(), texts.size()); i++) {
      templates.put(attributes.get(i), TemplateParser.names(texts.get(i)));
    }
  }

  /** The shape with its ids required, and without the properties that the layout fills. */
  Shape applyTo(Shape shape) {
    if (!Enhanced.reads(type, context)) {
      return shape;
    }
    List<String> ids = impliedIds(shape.properties());
    Map<Boolean, List<Property>> split =
        shape.properties().stream()
            .map(property -> ids.contains(property.name()) ? property.asId() : property)
            .collect(Collectors.partitioningBy(this::isKeyView));
    List<Property> stored = split.getOrDefault(false, List.of());
    stored.stream()
        .filter(property -> !ids.contains(property.name()))
        .forEach(this::checkNotComputed);
    return new Shape(stored, split.getOrDefault(true, List.of()), shape.construction());
  }

  private void checkNotComputed(Property property) {
    boolean hasState =
        property.carriers().stream()
            .anyMatch(
                carrier ->
                    carrier.getKind().isField()
                        || carrier.getModifiers().contains(Modifier.ABSTRACT));
    if (hasState || property.has("Id")) {
      return;
    }
    schema.indexes().stream()
        .filter(index -> index.attributes().contains(attribute(property)))
        .findFirst()
        .ifPresent(
            index ->
                context.report(
                    ReadProblem.COMPUTED_KEY,
                    context.locate(property, type),
                    property.name(),
                    type.getSimpleName(),
                    index.name()));
  }

  private boolean isKeyView(Property property) {
    List<String> named = templates.get(attribute(property));
    return attribute(property).equals(schema.typeAttribute())
        || (named != null && !named.contains(property.name()));
  }

  /** The names of what the table's keys are made of. None if annotations of ours give the id. */
  List<String> impliedIds(List<Property> properties) {
    if (!Enhanced.reads(type, context)
        || Mirror.find(type, "Edge").isPresent()
        || properties.stream().anyMatch(property -> property.has("Id"))) {
      return List.of();
    }
    return schema.primaryKey().stream()
        .flatMap(
            key ->
                templates.containsKey(key)
                    ? templates.get(key).stream()
                    : properties.stream()
                        .filter(property -> attribute(property).equals(key))
                        .map(Property::name))
        .distinct()
        .toList();
  }

  /** Reports an id that is not what the bean's own keys are. Returns whether all is well. */
  boolean agreeWith(Fields fields, List<Field> ids) {
    List<Property> keys =
        fields.properties().stream()
            .filter(
                property ->
                    Stream.of(Enhanced.PARTITION_KEY, Enhanced.SORT_KEY)
                        .anyMatch(name -> property.enhanced(name).isPresent()))
            .toList();
    if (keys.isEmpty()
        || ids.isEmpty()
        || schema.primaryKey().stream().anyMatch(templates::containsKey)) {
      return true;
    }
    Set<String> stored = ids.stream().map(Field::attribute).collect(Collectors.toSet());
    if (stored.equals(Set.copyOf(schema.primaryKey()))) {
      return true;
    }
    context.report(
        ReadProblem.BAD_BEAN,
        fields.structure().location(),
        type.getSimpleName(),
        "its id is "
            + ids
            + ", but the table's keys are "
            + schema.primaryKey()
            + ". Let the properties with those attributes be the id, or say in @Keys how the keys are made");
    return false;
  }

  static String attribute(Property property) {
    return Objects.requireNonNull(property.bean()).attribute();
  }
}
