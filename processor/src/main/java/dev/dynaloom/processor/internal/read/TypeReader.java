package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Adapter;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Scalar;
import dev.dynaloom.processor.internal.read.PlainTypes.Role;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Works out how the type of a field is stored. */
final class TypeReader {
  private static final String USE_A_CONVERTER = ". Use a supported type, or give it a Converter";

  private final ReadContext context;
  private final List<Conversion> tableConverters;
  private final NestedTypes nested;
  private final PlainTypes plain;

  /** The converters whose stored type is being read. None of them applies to its own result. */
  private final Set<ClassRef> converting = new HashSet<>();

  TypeReader(ReadContext context, List<Conversion> tableConverters, NestedTypes nested) {
    this.context = context;
    this.tableConverters = tableConverters;
    this.nested = nested;
    this.plain = new PlainTypes(context);
  }

  /**
   * What one property says of how all the parts of its type are stored.
   *
   * @param own its converter
   * @param padded whether the absent fields of a nested bean are stored as NULL
   */
  private record Options(@Nullable Conversion own, boolean padded, Location location) {
    Options withoutConverter() {
      return new Options(null, padded, location);
    }
  }

  /** Reads the type of a property, or reports why it cannot be stored. */
  Optional<FieldType> read(Property property, Location location) {
    try {
      FieldType type = property(property, location);
      // An empty one is no attribute, so it is an optional field of the primitive type.
      boolean optional =
          Classes.isOptionalPrimitive(property.type())
              && type instanceof FieldType.Adapted adapted
              && adapted.converter() == null;
      return Optional.of(optional ? ((FieldType.ScalarOf) type.stored()).asPrimitive(true) : type);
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
    boolean padded = context.enhancedClient() && property.enhanced("DynamoDbIgnoreNulls").isEmpty();
    if (named.isEmpty()) {
      requireResolved(type, location);
      Optional<FieldType> foreign = ForeignConverter.read(property, context);
      if (foreign.isPresent()) {
        return foreign.get();
      }
      // These have a stored form of their own, and no field can opt out of a table's converter.
      boolean fixed = Stream.of("Ttl", "Version", "CreatedAt", "UpdatedAt").anyMatch(property::has);
      FieldType scalar = fixed ? Classes.javaType(type).flatMap(plain::scalar).orElse(null) : null;
      return scalar != null ? scalar : type(type, Role.FIELD, new Options(null, padded, location));
    }
    Conversion own =
        Conversion.read(named.get(0), location, context).orElseThrow(Refusal::alreadyReported);
    requireResolved(type, location);
    if (named.size() > 1
        || Classes.parts(type)
            .noneMatch(part -> own.appliesTo(Classes.boxed(part, context), context))) {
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
    return type(type, Role.FIELD, new Options(own, padded, location));
  }

  private FieldType type(TypeMirror type, Role role, Options options) throws Refusal {
    requireResolved(type, options.location());
    Classes.parts(type)
        .forEach(part -> Classes.element(part).ifPresent(context.deprecations()::note));
    JavaType javaType =
        Classes.javaType(type)
            .orElseThrow(
                () ->
                    new Refusal(
                        "it is raw, or has a wildcard or a type variable. Name its type arguments exactly"));
    Optional<Conversion> conversion =
        Stream.concat(Stream.ofNullable(options.own()), tableConverters.stream())
            .filter(
                each ->
                    !converting.contains(each.converter())
                        && each.appliesTo(Classes.boxed(type, context), context))
            .findFirst();
    if (conversion.isPresent()) {
      return converted(type, javaType, conversion.get(), role, options);
    }
    Optional<FieldType> withoutParts = plain.read(type, javaType, role);
    if (withoutParts.isPresent()) {
      return withoutParts.get();
    }
    TypeElement element =
        Classes.element(type)
            .orElseThrow(
                () -> new Refusal("the only array that can be stored is byte[]. Use a List"));
    List<? extends TypeMirror> arguments = Classes.arguments(type);
    if (Classes.is(type, List.class)) {
      FieldType elements = argument(arguments.get(0), Role.ELEMENT, options);
      return new FieldType.ListOf(elements, holdsNull(arguments.get(0), elements));
    }
    if (Classes.is(type, Set.class)) {
      return set(argument(arguments.get(0), Role.MEMBER, options));
    }
    if (Classes.is(type, Collection.class) && context.enhancedClient()) {
      return new FieldType.Adapted(
          javaType,
          Adapter.COLLECTION,
          null,
          set(argument(arguments.get(0), Role.MEMBER, options)));
    }
    if (Classes.is(type, Map.class)) {
      FieldType keys = mapKey(argument(arguments.get(0), Role.KEY, options));
      FieldType values = argument(arguments.get(1), Role.ELEMENT, options);
      return new FieldType.MapOf(keys, values, holdsNull(arguments.get(1), values));
    }
    return userType(element, options);
  }

  /** An optional primitive has a value of its own for NULL, and so has a raw attribute. */
  private boolean holdsNull(TypeMirror element, FieldType type) {
    if (Classes.isOptionalPrimitive(element) || type.storesScalar(Scalar.RAW::equals)) {
      return false;
    }
    return Property.isNullable(element)
        || context.enhancedClient()
        || type.storesScalar(Scalar.JSON::equals);
  }

  private FieldType converted(
      TypeMirror type, JavaType javaType, Conversion conversion, Role role, Options options)
      throws Refusal {
    for (TypeMirror part : Classes.parts(type).toList()) {
      refuseIf(Classes.element(part).flatMap(found -> Classes.whyHidden(found, context)));
    }
    converting.add(conversion.converter());
    try {
      return new FieldType.Converted(
          javaType,
          conversion.converter(),
          type(conversion.to(), role, options.withoutConverter()));
    } catch (Refusal refusal) {
      throw refusal.because(
          conversion.converter() + " converts it to " + Classes.show(conversion.to()) + ", and ");
    } finally {
      converting.remove(conversion.converter());
    }
  }

  private FieldType argument(TypeMirror argument, Role role, Options options) throws Refusal {
    if (Classes.is(argument, Optional.class)) {
      throw new Refusal(
          "the elements of a collection cannot be Optional. Leave absent ones out, or mark those of a list @Nullable");
    }
    if (role != Role.ELEMENT && Property.isNullable(argument)) {
      throw new Refusal(
          "the members of a set and the keys of a map cannot be null. Leave absent ones out, or use a List");
    }
    return type(argument, role, options);
  }

  private static FieldType set(FieldType element) throws Refusal {
    if (!(element.stored() instanceof FieldType.EnumOf)
        && !element.storesScalar(scalar -> !scalar.isOpen())) {
      throw new Refusal("a set holds single values such as strings, numbers and enums. Use a List");
    }
    return new FieldType.SetOf(element);
  }

  private static FieldType mapKey(FieldType key) throws Refusal {
    if (!(key.stored() instanceof FieldType.EnumOf)
        && !key.storesScalar(scalar -> scalar != Scalar.BYTES && !scalar.isOpen())) {
      throw new Refusal(
          "a map's keys must be single values such as strings, numbers and enums. Use a List of records");
    }
    return key;
  }

  private FieldType userType(TypeElement type, Options options) throws Refusal {
    Location location = options.location();
    refuseIf(Classes.whyHidden(type, context));
    if (type.getKind() == ElementKind.ENUM) {
      return plain.enumeration(type);
    }
    if (Classes.isPlatform(type)) {
      throw new Refusal(type.getSimpleName() + " is not supported" + advice(type.asType()));
    }
    if (NestedTypes.isSealedParent(type)) {
      return nested.sealed(type, location);
    }
    refuseIf(
        Shape.whyNone(type, context)
            .map(why -> type.getSimpleName() + " cannot be built, as " + why + USE_A_CONVERTER));
    Optional<Property> component =
        onlyComponent(type)
            .filter(
                only ->
                    !Enhanced.reads(type, context) && !reaches(only.type(), type, new HashSet<>()));
    if (component.isPresent()) {
      nested.checkWrapper(type, component.get());
      return new FieldType.Wrapper(
          Classes.ref(type), component.get().name(), property(component.get(), location));
    }
    FieldType structure = nested.structure(type);
    return options.padded() ? new FieldType.Nested(Classes.ref(type), true) : structure;
  }

  private String advice(TypeMirror type) {
    if (context.isSubtype(type, java.util.Date.class)
        || context.isSubtype(type, java.util.Calendar.class)) {
      return ". Declare it as Date, Calendar or Instant, or give it a Converter";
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

  private static void refuseIf(Optional<String> reason) throws Refusal {
    if (reason.isPresent()) {
      throw new Refusal(reason.get());
    }
  }
}
