package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Versioning;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Reports each of the Enhanced Client's annotations on a class that Dynaloom does not honour. */
record BeanAdvice(TypeElement type, ReadContext context) {
  private static final Set<String> HONOURED =
      Set.of(
          Enhanced.ATTRIBUTE,
          Enhanced.FLATTEN,
          Enhanced.PARTITION_KEY,
          Enhanced.SORT_KEY,
          Enhanced.INDEX_PARTITION_KEY,
          Enhanced.INDEX_SORT_KEY,
          Enhanced.VERSION,
          "DynamoDbConvertedBy",
          "DynamoDbIgnoreNulls",
          "DynamoDbPreserveEmptyObject");

  /** For a class that is read by Dynaloom's own rules. */
  void checkUnread() {
    String names =
        Stream.concat(
                Stream.of(type),
                Accessor.all(type, context).stream()
                    .map(Accessor::element)
                    .filter(Objects::nonNull))
            .flatMap(element -> Enhanced.among(Mirror.on(element)).stream())
            .map(Mirror::name)
            .distinct()
            .sorted()
            .collect(Collectors.joining(", @"));
    if (names.isEmpty()) {
      return;
    }
    Location location = context.locate(type, "");
    if (context.enhancedClient()) {
      context.report(
          ReadProblem.NOT_HONOURED,
          location,
          names,
          type.getSimpleName(),
          "the class is neither a @DynamoDbBean nor @DynamoDbImmutable. Add one of them");
    } else {
      context.report(ReadProblem.ENHANCED_OFF, location, type.getSimpleName(), "@" + names);
    }
  }

  void checkClass(Mirror marker) {
    List<String> providers =
        marker.types("converterProviders").stream().map(Classes::show).toList();
    if (marker.isGiven("converterProviders")
        && !providers.isEmpty()
        && !providers.equals(List.of("DefaultAttributeConverterProvider"))) {
      refuse(
          context.locate(type, marker.name()),
          "what its converterProviders do is known only when they run. Remove them, and put @DynamoDbConvertedBy on each property that they convert");
    }
  }

  /** For a method that belongs to no property. */
  void checkUnused(Accessor method) {
    List<Mirror> annotations = method.annotations(context);
    if (Enhanced.ignores(annotations)) {
      return;
    }
    VariableElement field = method.field();
    for (Mirror annotation : Enhanced.among(annotations)) {
      context.report(
          ReadProblem.NOT_HONOURED,
          context.locate(
              method.declaredIn(),
              field == null ? method.name() : field.getSimpleName().toString(),
              type),
          annotation.name(),
          method.name() + "()",
          "it belongs to no property, so the Enhanced Client ignores it too. A property needs a public getter and a public setter of one type");
    }
  }

  void check(Property property) {
    Location location = context.locate(property, type);
    Property.OfBean bean = Objects.requireNonNull(property.bean());
    boolean flattened = property.enhanced(Enhanced.FLATTEN).isPresent();
    for (Mirror annotation : Enhanced.among(bean.annotations())) {
      if (context.isResolved(annotation, location)) {
        Optional<String> advice =
            flattened && !annotation.name().equals(Enhanced.FLATTEN)
                ? Optional.of(
                    "the property is flattened, so the Enhanced Client ignores it too. Move it to a property of the flattened class")
                : advice(annotation, property);
        advice.ifPresent(
            text ->
                context.report(
                    ReadProblem.NOT_HONOURED,
                    location,
                    annotation.name(),
                    "'" + property.name() + "'",
                    text));
      }
    }
    contradiction(property, bean).ifPresent(reason -> refuse(location, reason));
    if (bean.initial() != null && hasNoDefault(property)) {
      context.report(ReadProblem.INITIAL_VALUE, location, property.name(), type.getSimpleName());
    }
  }

  private static Optional<String> advice(Mirror annotation, Property property) {
    if (Enhanced.isOwn(annotation) && HONOURED.contains(annotation.name())) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (annotation.name()) {
          case "DynamoDbUpdateBehavior" ->
              annotation.constant("value").equals("WRITE_ALWAYS") || property.has("CreatedAt")
                  ? null
                  : "an update writes what it names, and nothing else. Add @CreatedAt to a time of creation; leave any other value out of your updates, and suppress this warning";
          case "DynamoDbAutoGeneratedTimestampAttribute" ->
              property.has("UpdatedAt") || property.has("CreatedAt")
                  ? null
                  : "its extension does not run. Add @UpdatedAt, or @CreatedAt for a time that is written once";
          case "DynamoDbAutoGeneratedUuid" ->
              "its extension does not run. Set UUID.randomUUID() before you write, and suppress this warning";
          case "DynamoDbAtomicCounter" ->
              "a write does not raise it. Call add"
                  + GeneratedNames.capitalised(property.name())
                  + " in each update that should, and suppress this warning";
          case "DynamoDbVectorAttribute",
              "DynamoDbSearchVectorsHashKey",
              "DynamoDbSearchVectorsInlineFilterKey" ->
              "the attribute is stored, but no vector index is created or searched. Do that with the SDK, and suppress this warning";
          default ->
              "no extension of the Enhanced Client runs. Do its work before you write, and suppress this warning";
        });
  }

  private static Optional<String> contradiction(Property property, Property.OfBean bean) {
    String name = "'" + property.name() + "'";
    String ours = property.annotation("Attribute").map(found -> found.string("name")).orElse("");
    if (!ours.isEmpty() && !ours.equals(bean.attribute())) {
      return Optional.of(
          "it stores %s as '%s', but @Attribute says '%s'. Name the attribute with @DynamoDbAttribute alone"
              .formatted(name, bean.attribute(), ours));
    }
    if (property.has("Ttl") && property.allEnhanced("DynamoDbConvertedBy").isEmpty()) {
      return Optional.of(
          "a @Ttl is an Instant that is stored as epoch seconds. Give "
              + name
              + " a @DynamoDbConvertedBy that does the same, or keep a number and remove @Ttl");
    }
    Versioning versioning = Enhanced.versioning(property);
    return versioning.start() < -1 || versioning.step() < 1
        ? Optional.of(
            "version " + name + " needs a startAt of -1 or more, and an incrementBy of 1 or more")
        : Optional.empty();
  }

  /** Whether conditions may be misled by its initial value. A primitive's constant is a default. */
  private boolean hasNoDefault(Property property) {
    TypeMirror value = property.type();
    boolean harmless =
        value.getKind().isPrimitive()
            ? !property.computesInitialValue()
            : context.isSubtype(value, Collection.class)
                || context.isSubtype(value, Map.class)
                || Classes.is(value, Optional.class);
    return !harmless
        && Stream.of("Id", "Default").noneMatch(property::has)
        && Stream.of(Enhanced.PARTITION_KEY, Enhanced.SORT_KEY, Enhanced.FLATTEN)
            .allMatch(name -> property.enhanced(name).isEmpty());
  }

  private void refuse(Location location, String reason) {
    context.report(ReadProblem.BAD_BEAN, location, type.getSimpleName(), reason);
  }
}
