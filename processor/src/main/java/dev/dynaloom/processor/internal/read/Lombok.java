package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * The members that Lombok's annotations promise for a class. They are derived here, because Lombok
 * may run after us, or not at all as under the Maven plugin.
 */
record Lombok(TypeElement type, ReadContext context) {
  private static final List<String> CONSTRUCTOR_ANNOTATIONS =
      List.of("NoArgsConstructor", "RequiredArgsConstructor", "AllArgsConstructor");

  boolean makesFieldsPrivate() {
    return has("Value");
  }

  Optional<Field.Access> getter(VariableElement field) {
    return accessor(field, "Getter", has("Data") || has("Value"), BeanNames.of(field).getters());
  }

  Optional<Field.Access> setter(VariableElement field) {
    return accessor(field, "Setter", has("Data"), BeanNames.of(field).setters());
  }

  private Optional<Field.Access> accessor(
      VariableElement field, String annotation, boolean implied, List<String> names) {
    if (!onFieldOrType(field, annotation)
        .map(found -> reachable(found.constant("value")))
        .orElse(implied)) {
      return Optional.empty();
    }
    boolean fluent =
        onFieldOrType(field, "experimental.Accessors")
            .filter(found -> found.flag("fluent"))
            .isPresent();
    return Optional.of(
        new Field.Access(fluent ? field.getSimpleName().toString() : names.get(0), true));
  }

  /** The visible constructors, but for a default one that Lombok's own will displace. */
  List<ExecutableElement> writtenConstructors() {
    boolean displaced =
        Stream.concat(
                CONSTRUCTOR_ANNOTATIONS.stream(),
                Stream.of("Value", "Data", "Builder", "experimental.SuperBuilder"))
            .anyMatch(this::has);
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(
            constructor ->
                !displaced || context.elements().getOrigin(constructor) == Elements.Origin.EXPLICIT)
        .toList();
  }

  /** The parameter names of each constructor that Lombok will add and generated code can call. */
  List<List<String>> constructors() {
    List<List<String>> found = new ArrayList<>();
    List<String> all = parameters(field -> true);
    List<String> required =
        parameters(
            field ->
                !context.locations().hasInitializer(field)
                    && (isFinal(field)
                        || Mirror.findQualified(field, "lombok.NonNull").isPresent()));
    List<List<String>> byAnnotation = List.of(List.of(), required, all);
    for (int i = 0; i < byAnnotation.size(); i++) {
      if (annotation(type, CONSTRUCTOR_ANNOTATIONS.get(i))
          .filter(each -> reachable(each.constant("access")) && each.string("staticName").isEmpty())
          .isPresent()) {
        found.add(byAnnotation.get(i));
      }
    }
    if (CONSTRUCTOR_ANNOTATIONS.stream().anyMatch(this::has) || !writtenConstructors().isEmpty()) {
      return found;
    }
    // A builder's package-private constructor takes the place of the one that these imply.
    if (has("Builder")) {
      return reachable("PACKAGE") ? List.of(all) : List.of();
    }
    if (impliesConstructor("Value")) {
      return List.of(all);
    }
    return impliesConstructor("Data") ? List.of(required) : List.of();
  }

  private boolean impliesConstructor(String name) {
    return annotation(type, name)
        .filter(found -> found.string("staticConstructor").isEmpty())
        .isPresent();
  }

  private List<String> parameters(Predicate<VariableElement> wanted) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .filter(
            field ->
                !isFinal(field)
                    || !context.locations().hasInitializer(field)
                    || annotation(field, "Builder.Default").isPresent())
        .filter(wanted)
        .map(field -> field.getSimpleName().toString())
        .toList();
  }

  boolean isFinal(VariableElement field) {
    return field.getModifiers().contains(Modifier.FINAL)
        || (has("Value") && annotation(field, "experimental.NonFinal").isEmpty());
  }

  private boolean reachable(String accessLevel) {
    return switch (accessLevel) {
      case "PUBLIC" -> true;
      case "PRIVATE", "NONE" -> false;
      default -> context.inRootPackage(type);
    };
  }

  private boolean has(String name) {
    return annotation(type, name).isPresent();
  }

  private Optional<Mirror> onFieldOrType(VariableElement field, String name) {
    return annotation(field, name).or(() -> annotation(type, name));
  }

  private static Optional<Mirror> annotation(Element element, String name) {
    return Mirror.findQualified(element, "lombok." + name);
  }
}
