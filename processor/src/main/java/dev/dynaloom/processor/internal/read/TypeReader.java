package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Scalar;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Works out how the type of a field is stored. */
final class TypeReader {
  private static final String USE_A_CONVERTER = ". Use a supported type, or give it a Converter";
  private static final Map<JavaType, FieldType> SCALARS = scalars();

  private final ReadContext context;
  private final List<Conversion> tableConverters;
  private final NestedTypes nested;

  /** The converters whose stored type is being read. None of them applies to its own result. */
  private final Set<ClassRef> converting = new HashSet<>();

  TypeReader(ReadContext context, List<Conversion> tableConverters, NestedTypes nested) {
    this.context = context;
    this.tableConverters = tableConverters;
    this.nested = nested;
  }

  private static Map<JavaType, FieldType> scalars() {
    Map<JavaType, FieldType> scalars = new HashMap<>();
    for (Scalar scalar : Scalar.values()) {
      // Where there is no primitive, no type matches the first key, or the second replaces it.
      scalars.put(scalar.javaType(true), new FieldType.ScalarOf(scalar, true));
      scalars.put(scalar.javaType(false), new FieldType.ScalarOf(scalar, false));
    }
    return Map.copyOf(scalars);
  }

  /** Reads the type of a property, or reports why it cannot be stored. */
  Optional<FieldType> read(Property property, Location location) {
    try {
      return Optional.of(property(property, location));
    } catch (Refusal refusal) {
      refusal.ifNew(
          reason ->
              context.report(
                  ReadProblem.UNSUPPORTED_TYPE,
                  location,
                  property.name(),
                  Classes.show(property.type()),
                  reason));
      return Optional.empty();
    }
  }

  private FieldType property(Property property, Location location) throws Refusal {
    TypeMirror type = property.valueType();
    List<TypeMirror> named =
        property.annotation("Attribute").map(found -> found.types("converter")).orElse(List.of());
    if (named.isEmpty()) {
      // These have a stored form of their own, and no field can opt out of a table's converter.
      boolean fixed = Stream.of("Ttl", "Version", "CreatedAt", "UpdatedAt").anyMatch(property::has);
      FieldType scalar = fixed ? Classes.javaType(type).map(SCALARS::get).orElse(null) : null;
      return scalar != null ? scalar : type(type, null, location);
    }
    Conversion own =
        Conversion.read(named.get(0), location, context).orElseThrow(Refusal::alreadyReported);
    requireResolved(type, location);
    if (named.size() > 1
        || Classes.parts(type).noneMatch(part -> own.appliesTo(boxed(part), context))) {
      context.report(
          ReadProblem.BAD_CONVERTER,
          location,
          own.converter(),
          named.size() > 1
              ? "a field takes only one converter"
              : "it converts "
                  + Classes.show(own.from())
                  + ", but field '"
                  + property.name()
                  + "' is "
                  + Classes.show(type));
      throw Refusal.alreadyReported();
    }
    return type(type, own, location);
  }

  private FieldType type(TypeMirror type, @Nullable Conversion own, Location location)
      throws Refusal {
    requireResolved(type, location);
    Classes.parts(type)
        .forEach(part -> Classes.element(part).ifPresent(context.deprecations()::note));
    JavaType javaType =
        Classes.javaType(type)
            .orElseThrow(
                () ->
                    new Refusal(
                        "it is raw, or has a wildcard or a type variable. Name its type arguments exactly"));
    Optional<Conversion> conversion =
        Stream.concat(Stream.ofNullable(own), tableConverters.stream())
            .filter(
                each ->
                    !converting.contains(each.converter()) && each.appliesTo(boxed(type), context))
            .findFirst();
    if (conversion.isPresent()) {
      return converted(type, javaType, conversion.get(), location);
    }
    FieldType scalar = SCALARS.get(javaType);
    if (scalar != null) {
      return scalar;
    }
    TypeElement element =
        Classes.element(type)
            .orElseThrow(
                () -> new Refusal("the only array that can be stored is byte[]. Use a List"));
    if (Classes.is(type, List.class)) {
      return new FieldType.ListOf(argument(type, 0, own, location));
    }
    if (Classes.is(type, Set.class)) {
      return set(argument(type, 0, own, location));
    }
    if (Classes.is(type, Map.class)) {
      return map(argument(type, 0, own, location), argument(type, 1, own, location));
    }
    return userType(element, location);
  }

  private FieldType converted(
      TypeMirror type, JavaType javaType, Conversion conversion, Location location) throws Refusal {
    for (TypeMirror part : Classes.parts(type).toList()) {
      refuseIf(Classes.element(part).flatMap(found -> Classes.whyHidden(found, context)));
    }
    converting.add(conversion.converter());
    try {
      return new FieldType.Converted(
          javaType, conversion.converter(), type(conversion.to(), null, location));
    } catch (Refusal refusal) {
      throw refusal.because(
          conversion.converter() + " converts it to " + Classes.show(conversion.to()) + ", and ");
    } finally {
      converting.remove(conversion.converter());
    }
  }

  private FieldType argument(
      TypeMirror type, int index, @Nullable Conversion own, Location location) throws Refusal {
    TypeMirror argument = Classes.arguments(type).get(index);
    if (Property.isNullable(argument) || Classes.is(argument, Optional.class)) {
      throw new Refusal(
          "the elements of a collection cannot be null or Optional. Leave absent ones out, or wrap each in a record");
    }
    return type(argument, own, location);
  }

  private static FieldType set(FieldType element) throws Refusal {
    if (!(element.stored() instanceof FieldType.EnumOf) && !element.storesScalar(scalar -> true)) {
      throw new Refusal("a set holds single values such as strings, numbers and enums. Use a List");
    }
    return new FieldType.SetOf(element);
  }

  private static FieldType map(FieldType key, FieldType value) throws Refusal {
    if (!(key.stored() instanceof FieldType.EnumOf)
        && !key.storesScalar(scalar -> scalar != Scalar.BYTES)) {
      throw new Refusal(
          "a map's keys must be single values such as strings, numbers and enums. Use a List of records");
    }
    return new FieldType.MapOf(key, value);
  }

  private FieldType userType(TypeElement type, Location location) throws Refusal {
    refuseIf(Classes.whyHidden(type, context));
    if (type.getKind() == ElementKind.ENUM) {
      return enumeration(type);
    }
    if (Classes.isPlatform(type)) {
      throw new Refusal(type.getSimpleName() + " is not supported" + advice(type.asType()));
    }
    if (NestedTypes.isSealedParent(type)) {
      return nested.sealed(type, location);
    }
    refuseIf(
        Classes.whyNotInstantiable(type, context)
            .map(why -> type.getSimpleName() + " cannot be built, as " + why + USE_A_CONVERTER));
    Optional<Property> component =
        onlyComponent(type).filter(only -> !reaches(only.type(), type, new HashSet<>()));
    if (component.isPresent()) {
      nested.checkWrapper(type, component.get());
      return new FieldType.Wrapper(
          Classes.ref(type), component.get().name(), property(component.get(), location));
    }
    return nested.structure(type);
  }

  private static FieldType enumeration(TypeElement type) throws Refusal {
    Map<String, String> byStoredName = new LinkedHashMap<>();
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        String name = member.getSimpleName().toString();
        String stored =
            Mirror.find(member, "Variant").map(found -> found.stringOr("value", name)).orElse(name);
        String other = byStoredName.put(stored, name);
        if (other != null) {
          throw new Refusal(
              other
                  + " and "
                  + name
                  + " would both be stored as '"
                  + stored
                  + "'. Rename one with @Variant, or merge them with @UpgradedBy");
        }
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(stored)) {
          throw new Refusal("the @Variant of " + name + " holds half of a surrogate pair");
        }
      }
    }
    if (byStoredName.isEmpty()) {
      throw new Refusal(type.getSimpleName() + " has no constants. Add one");
    }
    return new FieldType.EnumOf(
        Classes.ref(type), List.copyOf(byStoredName.keySet()), List.copyOf(byStoredName.values()));
  }

  private String advice(TypeMirror type) {
    if (context.isSubtype(type, java.util.Date.class)
        || context.isSubtype(type, java.util.Calendar.class)) {
      return ". Use Instant or LocalDate, or give it a Converter";
    }
    if (context.isSubtype(type, Iterable.class) || context.isSubtype(type, Map.class)) {
      return ". Declare it as List, Set or Map, or give it a Converter";
    }
    return USE_A_CONVERTER;
  }

  /** The component that a record is stored as. One with a name of its own asks for a map. */
  private static Optional<Property> onlyComponent(TypeElement type) {
    if (type.getKind() != ElementKind.RECORD || type.getRecordComponents().size() != 1) {
      return Optional.empty();
    }
    return Optional.of(Shape.ofRecord(type).properties().get(0))
        .filter(only -> only.presence() == Field.Presence.REQUIRED)
        .filter(
            only ->
                only.annotation("Attribute")
                    .filter(named -> !named.string("name").isEmpty())
                    .isEmpty());
  }

  /** A record that holds itself cannot be stored as its component: unwrapping would never end. */
  private static boolean reaches(TypeMirror type, TypeElement target, Set<TypeElement> seen) {
    return Classes.parts(type)
        .flatMap(part -> Classes.element(part).stream())
        .anyMatch(
            found ->
                found.equals(target)
                    || (seen.add(found)
                        && onlyComponent(found)
                            .filter(only -> reaches(only.type(), target, seen))
                            .isPresent()));
  }

  private void requireResolved(TypeMirror type, Location location) throws Refusal {
    Optional<TypeMirror> missing =
        Classes.parts(type).filter(part -> part.getKind() == TypeKind.ERROR).findFirst();
    if (missing.isPresent()) {
      String name = missing.get().toString();
      // javac keeps no name for a generic type that it cannot find.
      context.report(
          ReadProblem.UNRESOLVED,
          location,
          name.startsWith("<") ? "The type of '" + location.member() + "'" : "The type " + name);
      throw Refusal.alreadyReported();
    }
  }

  private TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? context.types().boxedClass((PrimitiveType) type).asType()
        : type;
  }

  private static void refuseIf(Optional<String> reason) throws Refusal {
    if (reason.isPresent()) {
      throw new Refusal(reason.get());
    }
  }
}
