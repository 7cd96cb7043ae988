package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the ways to make a class's values, and chooses one. */
record Makers(TypeElement type, ReadContext context) {
  /** The usual names of a method that makes a new value or builder, the most usual first. */
  private static final List<String> USUAL =
      List.of("of", "create", "valueOf", "newInstance", "builder", "newBuilder");

  /** Whether an abstract type has anything that might make one. */
  boolean offersAny() {
    return !factories().isEmpty() || !builders(Map.of()).isEmpty() || !builderMethods().isEmpty();
  }

  /**
   * Takes a constructor if one serves, else a builder, else a factory, and reports if none does. A
   * factory is the likeliest to change what it is given.
   *
   * @param setters the class's own, by property
   */
  Construction best(Map<String, Property> properties, Map<String, Setter> setters) {
    Function<Property, Optional<Setter>> own =
        property -> Optional.ofNullable(setters.get(property.name()));
    Collection<Property> all = properties.values();
    Comparator<Maker> order =
        Comparator.<Maker>comparingInt(maker -> maker.unset(all).size())
            .thenComparingInt(maker -> -maker.arguments().size())
            .thenComparingInt(Makers::unusualness);
    List<Maker> tried = new ArrayList<>();
    for (List<Maker> kind :
        List.of(
            constructors(properties, own, context.types()::isSameType),
            // Kotlin's constructors take a List<? extends E> for a List<E>.
            constructors(properties, own, context.types()::isSubtype),
            builders(properties),
            factories(properties, own))) {
      List<Maker> ranked =
          kind.stream().sorted(order.thenComparing(maker -> maker.arguments().toString())).toList();
      if (!ranked.isEmpty() && ranked.get(0).unset(all).isEmpty()) {
        Maker best = ranked.get(0);
        ranked.stream()
            .filter(other -> order.compare(best, other) == 0 && !other.start().equals(best.start()))
            .findFirst()
            .ifPresentOrElse(other -> refuseBoth(best, other), () -> checkName(best));
        return best.construction(all);
      }
      tried.addAll(ranked);
    }
    Optional<Maker> nearest = tried.stream().min(order);
    refuse(
        namesAreLost()
            ? "its class file has no parameter names, so compile it with -parameters"
            : nearest
                .map(maker -> "nothing sets '" + String.join("', '", maker.unset(all)) + "'")
                .orElse("it has no constructor that generated code can call"));
    return Construction.of(Classes.ref(type), List.of());
  }

  private void refuseBoth(Maker one, Maker other) {
    refuse(
        "both "
            + describe(one.start())
            + " and "
            + describe(other.start())
            + " would serve, so call the right one of() or builder()");
  }

  /** A factory such as register() may hash a password, and would do so again on every read. */
  private void checkName(Maker maker) {
    String method = maker.start().method();
    boolean byLombok =
        new Lombok(type, context)
            .constructors().stream().anyMatch(each -> Objects.equals(each.factory(), method));
    if (method != null && maker.finish() == null && !USUAL.contains(method) && !byLombok) {
      context.report(
          ReadProblem.UNUSUAL_FACTORY, context.locate(type, ""), type.getSimpleName(), method);
    }
  }

  private static int unusualness(Maker maker) {
    String method = maker.start().method();
    return method != null && USUAL.contains(method) ? USUAL.indexOf(method) : USUAL.size();
  }

  private static String describe(Construction.Start start) {
    return (start.method() == null ? "new " + start.owner() : start.method()) + "()";
  }

  private void refuse(String reason) {
    context.report(
        ReadProblem.NO_CONSTRUCTOR, context.locate(type, ""), type.getSimpleName(), reason);
  }

  private boolean namesAreLost() {
    return Stream.concat(writtenConstructors().stream(), factories().stream())
        .anyMatch(maker -> parameterNames(maker).contains("arg0"));
  }

  private List<ExecutableElement> writtenConstructors() {
    return type.getModifiers().contains(Modifier.ABSTRACT)
        ? List.of()
        : new Lombok(type, context)
            .writtenConstructors().stream().filter(context::canCall).toList();
  }

  private List<Maker> constructors(
      Map<String, Property> properties,
      Function<Property, Optional<Setter>> setters,
      BiPredicate<TypeMirror, TypeMirror> fits) {
    List<Maker> found = promised(properties, setters, false);
    for (ExecutableElement constructor : writtenConstructors()) {
      arguments(constructor, properties, fits)
          .ifPresent(names -> found.add(new Maker(start(null), names, null, setters)));
    }
    return found;
  }

  private List<Maker> promised(
      Map<String, Property> properties,
      Function<Property, Optional<Setter>> setters,
      boolean factories) {
    return new Lombok(type, context)
        .constructors().stream()
            .filter(each -> !type.getModifiers().contains(Modifier.ABSTRACT))
            .filter(each -> (each.factory() != null) == factories)
            .filter(each -> properties.keySet().containsAll(each.parameters()))
            .map(each -> new Maker(start(each.factory()), each.parameters(), null, setters))
            .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<Maker> factories(
      Map<String, Property> properties, Function<Property, Optional<Setter>> setters) {
    List<Maker> found = promised(properties, setters, true);
    for (ExecutableElement factory : factories()) {
      String name = factory.getSimpleName().toString();
      // A method such as getInstance() may give a shared value, which a read must not change.
      Function<Property, Optional<Setter>> allowed =
          USUAL.contains(name) ? setters : property -> Optional.empty();
      arguments(factory, properties, context.types()::isSubtype)
          .ifPresent(names -> found.add(new Maker(start(name), names, null, allowed)));
    }
    return found;
  }

  private List<ExecutableElement> factories() {
    return staticMethods()
        .filter(method -> context.types().isSubtype(method.getReturnType(), type.asType()))
        .toList();
  }

  private Stream<ExecutableElement> staticMethods() {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getModifiers().contains(Modifier.STATIC))
        .filter(method -> method.getReturnType().getKind() == TypeKind.DECLARED)
        .filter(context::canCall);
  }

  /** The builder that Lombok or Immutables will generate. Its class may not exist yet. */
  Optional<Maker> generatedBuilder() {
    return new Lombok(type, context).builder().or(() -> Immutables.builder(type, context));
  }

  private List<Maker> builders(Map<String, Property> properties) {
    Optional<Maker> generated = generatedBuilder();
    if (generated.isPresent()) {
      return List.of(generated.get());
    }
    List<Maker> found = new ArrayList<>();
    for (ExecutableElement method : builderMethods()) {
      arguments(method, properties, context.types()::isSubtype)
          .flatMap(
              names ->
                  new WrittenBuilder(method.getReturnType(), type, context)
                      .maker(start(method.getSimpleName().toString()), names))
          .ifPresent(found::add);
    }
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      new WrittenBuilder(nested.asType(), type, context).byConstructor().ifPresent(found::add);
    }
    return found;
  }

  private List<ExecutableElement> builderMethods() {
    return staticMethods()
        .filter(
            method ->
                new WrittenBuilder(method.getReturnType(), type, context).finish().isPresent())
        .toList();
  }

  private Construction.Start start(@Nullable String method) {
    return new Construction.Start(Classes.ref(type), method);
  }

  /** The properties that its parameters stand for. Empty if one stands for none. */
  private Optional<List<String>> arguments(
      ExecutableElement maker,
      Map<String, Property> properties,
      BiPredicate<TypeMirror, TypeMirror> fits) {
    List<String> parameters = parameterNames(maker);
    List<String> names = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      String parameter = parameters.get(i);
      Property property =
          Optional.ofNullable(properties.get(parameter))
              .or(
                  () ->
                      properties.values().stream()
                          .filter(each -> each.member().equals(parameter))
                          .findFirst())
              .orElse(null);
      TypeMirror taken = maker.getParameters().get(i).asType();
      if (property == null
          || names.contains(property.name())
          || !fits.test(property.type(), taken)) {
        return Optional.empty();
      }
      names.add(property.name());
    }
    return Optional.of(names);
  }

  private static List<String> parameterNames(ExecutableElement maker) {
    return Mirror.findQualified(maker, "java.beans.ConstructorProperties")
        .map(annotation -> annotation.strings("value"))
        .filter(names -> names.size() == maker.getParameters().size())
        .orElseGet(
            () ->
                maker.getParameters().stream()
                    .map(each -> each.getSimpleName().toString())
                    .toList());
  }
}
