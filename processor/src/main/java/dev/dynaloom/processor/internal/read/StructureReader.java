package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a record or class. */
record StructureReader(ReadContext context, TypeReader types) {
  /** From this version on, javac shows the type-use annotations of class files. */
  private static final int SEES_TYPE_ANNOTATIONS = 22;

  private static final List<String> FIELD_ANNOTATIONS =
      List.of(
          "Id",
          "TenantField",
          "From",
          "To",
          "Via",
          "Unique",
          "Version",
          "Ttl",
          "CreatedAt",
          "UpdatedAt",
          "Copy",
          "References",
          "TotalOf",
          "Restricted",
          "Attribute",
          "Default",
          "Suppress");

  /**
   * Reads a class that can be instantiated.
   *
   * @param annotation the annotation at which faults of the whole class are reported, or empty
   * @param ttlAttribute null for a nested type
   * @param storedNames the attributes that the lock has chosen in place of declared ones
   */
  Fields read(
      TypeElement type,
      String annotation,
      @Nullable String ttlAttribute,
      Map<String, String> storedNames) {
    context.checkSuppressions(type);
    context.deprecations().note(type);
    Shape shape = Shape.of(type, context);
    checkStrayAnnotations(type, shape);
    List<Field> fields = new ArrayList<>();
    int arguments = 0;
    for (int i = 0; i < shape.properties().size(); i++) {
      Property property = shape.properties().get(i);
      Optional<Field> field =
          field(property, context.locate(property, type), ttlAttribute, storedNames);
      field.ifPresent(fields::add);
      arguments += field.isPresent() && i < shape.arguments() ? 1 : 0;
    }
    Location location = context.locate(type, annotation);
    if (mayHideNullable(type, fields)) {
      context.report(ReadProblem.HIDDEN_NULLABILITY, location, type.getSimpleName());
    }
    Structure structure =
        new Structure(Classes.ref(type), fields, fields.subList(0, arguments), location);
    return new Fields(type, structure, shape.properties(), context);
  }

  Optional<Field> field(
      Property property,
      Location location,
      @Nullable String ttlAttribute,
      Map<String, String> storedNames) {
    if (property.has("Variant")) {
      context.report(
          ReadProblem.MISPLACED,
          location,
          "Variant",
          "it is for an enum constant or a subtype of a sealed type. Name a field with @Attribute(name)");
    }
    for (String name : FIELD_ANNOTATIONS) {
      if (property
          .annotation(name)
          .filter(found -> !context.isResolved(found, location))
          .isPresent()) {
        return Optional.empty();
      }
    }
    property
        .annotation("Suppress")
        .ifPresent(found -> context.checkCodes(found.strings("value"), location));
    if (property.presence() == Field.Presence.NULLABLE && property.type().getKind().isPrimitive()) {
      context.report(
          ReadProblem.BAD_NULLABLE,
          location,
          property.name(),
          "it is a primitive. Use the boxed type, or remove the annotation");
      return Optional.empty();
    }
    Optional<List<String>> roles =
        property.annotation("Restricted").map(found -> found.strings("to"));
    if (roles
        .filter(names -> names.isEmpty() || names.stream().anyMatch(String::isBlank))
        .isPresent()) {
      context.report(
          ReadProblem.MISPLACED,
          location,
          "Restricted",
          "it names no role. List those that may read the field");
    }
    Optional<Mirror> attribute = property.annotation("Attribute");
    String usualName = ttlAttribute != null && property.has("Ttl") ? ttlAttribute : property.name();
    String declared = attribute.map(found -> found.stringOr("name", usualName)).orElse(usualName);
    return types
        .read(property, location)
        .map(
            type ->
                new Field(
                    property.name(),
                    storedNames.getOrDefault(declared, declared),
                    type,
                    property.presence(),
                    property.getter(),
                    property.setter(),
                    attribute.filter(found -> found.flag("keyOnly")).isPresent(),
                    attribute.filter(found -> found.flag("asString")).isPresent(),
                    property
                        .annotation("Default")
                        .map(found -> storedText(type, found.string("value")))
                        .orElse(impliedDefault(property)),
                    roles.orElse(List.of()).stream().distinct().sorted().toList(),
                    location));
  }

  private static String storedText(FieldType type, String text) {
    return type.stored() instanceof FieldType.EnumOf constants
        ? constants.storedName(text).orElse(text)
        : text;
  }

  /** Versions and drafts hold no totals, so a required one reads as 0 there. */
  private static @Nullable String impliedDefault(Property property) {
    return property.has("TotalOf") && property.presence() == Field.Presence.REQUIRED ? "0" : null;
  }

  /** Reports an annotation on a member that is no property, where it would quietly do nothing. */
  private void checkStrayAnnotations(TypeElement type, Shape shape) {
    Set<String> carriers = new HashSet<>();
    shape
        .properties()
        .forEach(
            property -> property.carriers().forEach(carrier -> carriers.add(carrier.toString())));
    for (Element member : type.getEnclosedElements()) {
      boolean isField = member.getKind() == ElementKind.FIELD;
      if ((isField || member.getKind() == ElementKind.METHOD)
          && !carriers.contains(member.toString())) {
        for (String name : FIELD_ANNOTATIONS) {
          if (Mirror.find(member, name).isPresent()) {
            String reason =
                isField
                    ? "'" + member.getSimpleName() + "' is static or transient, so it is not stored"
                    : member.getSimpleName()
                        + "() is not the getter of a field, and only fields are stored";
            Location location =
                context.locations().of(type, member.getSimpleName().toString(), "", 0, Set.of());
            context.report(ReadProblem.MISPLACED, location, name, reason);
          }
        }
      }
    }
  }

  private boolean mayHideNullable(TypeElement type, List<Field> fields) {
    return Runtime.version().feature() < SEES_TYPE_ANNOTATIONS
        && context.locations().isCompiled(type)
        && context.elements().getTypeElement("org.jspecify.annotations.Nullable") != null
        && fields.stream().noneMatch(field -> field.presence() == Field.Presence.NULLABLE)
        && fields.stream()
            .anyMatch(
                field ->
                    field.required() && !(field.type().javaType() instanceof JavaType.Primitive));
  }
}
