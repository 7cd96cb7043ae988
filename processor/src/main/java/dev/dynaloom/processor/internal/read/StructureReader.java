package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.model.Structure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  static final List<String> FIELD_ANNOTATIONS =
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
   * Reads a class that can be made.
   *
   * @param annotation the annotation at which faults of the whole class are reported, or empty
   * @param ttlAttribute null for a nested type
   * @param storedNames the attributes that the lock has chosen in place of declared ones
   */
  Fields read(
      TypeElement type,
      Shape shape,
      String annotation,
      @Nullable String ttlAttribute,
      Map<String, String> storedNames) {
    context.checkSuppressions(type);
    context.deprecations().note(type);
    boolean isBean = Enhanced.reads(type, context);
    if (!isBean) {
      new BeanAdvice(type, context).checkUnread();
    }
    checkStrayAnnotations(type, shape, context);
    List<Field> fields = new ArrayList<>();
    List<Field> initialised = new ArrayList<>();
    for (Property property : shape.properties()) {
      Optional<Field> field =
          field(property, context.locate(property, type), ttlAttribute, storedNames);
      field.ifPresent(fields::add);
      if (property.hasInitialValue() && !property.has("Version")) {
        field.ifPresent(initialised::add);
      }
    }
    List<Field> keyViews =
        shape.keyViews().stream()
            .flatMap(view -> field(view, context.locate(view, type), null, Map.of()).stream())
            .toList();
    Location location = context.locate(type, annotation);
    if (!isBean && mayHideNullable(type, fields)) {
      context.report(ReadProblem.HIDDEN_NULLABILITY, location, type.getSimpleName());
    }
    Structure structure =
        new Structure(
            Classes.ref(type), fields, shape.construction(), keyViews, initialised, location);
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
    List<String> roles = roles(property, location);
    Optional<Mirror> attribute = property.annotation("Attribute");
    String storedName = storedName(property, location, ttlAttribute, storedNames);
    return types
        .read(property, location)
        .map(
            type ->
                new Field(
                    property.name(),
                    storedName,
                    type,
                    property.presenceAs(type),
                    property.getter(),
                    attribute.filter(found -> found.flag("keyOnly")).isPresent(),
                    attribute.filter(found -> found.flag("asString")).isPresent(),
                    property
                        .annotation("Default")
                        .map(found -> storedText(type, found.string("value")))
                        .orElse(impliedDefault(property, type)),
                    roles,
                    location));
  }

  private List<String> roles(Property property, Location location) {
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
    return roles.orElse(List.of()).stream().distinct().sorted().toList();
  }

  private String storedName(
      Property property,
      Location location,
      @Nullable String ttlAttribute,
      Map<String, String> storedNames) {
    String usualName = usualName(property, ttlAttribute);
    String declared =
        property
            .annotation("Attribute")
            .map(found -> found.stringOr("name", usualName))
            .orElse(usualName);
    String stored = storedNames.getOrDefault(declared, declared);
    if (property.bean() != null && !stored.equals(declared)) {
      context.report(
          ReadProblem.BAD_BEAN,
          location,
          property.declaredIn().getSimpleName(),
          "the new form of '%s' needs an attribute of its own, while that library would still use '%s'. Name one with @DynamoDbAttribute(\"%s\")"
              .formatted(property.name(), declared, stored));
    }
    return stored;
  }

  private static String storedText(FieldType type, String text) {
    return type.stored() instanceof FieldType.EnumOf constants
        ? constants.storedName(text).orElse(text)
        : text;
  }

  private static String usualName(Property property, @Nullable String ttlAttribute) {
    Property.OfBean bean = property.bean();
    if (bean != null) {
      return bean.attribute();
    }
    return ttlAttribute != null && property.has("Ttl") ? ttlAttribute : property.name();
  }

  private static @Nullable String impliedDefault(Property property, FieldType type) {
    if (property.hasInitialValue() && type instanceof FieldType.ScalarOf primitive) {
      Object initial = Objects.requireNonNull(property.bean()).initial();
      if (property.has("Version")) {
        return Long.toString(Enhanced.versioning(property).start());
      }
      if (primitive.scalar().isNumber()) {
        return Objects.toString(initial, "0");
      }
      return Objects.toString(initial, primitive.scalar() == Scalar.BOOLEAN ? "false" : null);
    }
    // Versions and drafts hold no totals, so a required one reads as 0 there.
    return property.has("TotalOf") && property.presence() == Field.Presence.REQUIRED ? "0" : null;
  }

  /** Reports an annotation on a member that is no property, where it would quietly do nothing. */
  static void checkStrayAnnotations(TypeElement type, Shape shape, ReadContext context) {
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
          if (Mirror.find(member, name).isPresent()
              && !(name.equals("Suppress") && Enhanced.reads(type, context))) {
            String reason = whyNotStored(member, Enhanced.reads(type, context));
            Location location =
                context.locations().of(type, member.getSimpleName().toString(), "", 0, Set.of());
            context.report(ReadProblem.MISPLACED, location, name, reason);
          }
        }
      }
    }
  }

  private static String whyNotStored(Element member, boolean inBean) {
    if (inBean) {
      return "'"
          + member.getSimpleName()
          + "' belongs to no stored property: it is ignored, flattened or filled from the keys, or lacks a getter or a setter";
    }
    return member.getKind() == ElementKind.FIELD
        ? "'" + member.getSimpleName() + "' is static or transient, so it is not stored"
        : member.getSimpleName() + "() is not the getter of a field, and only fields are stored";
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
