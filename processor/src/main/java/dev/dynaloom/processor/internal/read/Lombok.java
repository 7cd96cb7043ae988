package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * The members that Lombok's annotations promise for a class. They are derived here, because Lombok
 * may run after us, or not at all as under the Maven plugin.
 */
record Lombok(TypeElement type, ReadContext context) {
  private static final List<String> CONSTRUCTOR_ANNOTATIONS =
      List.of("NoArgsConstructor", "RequiredArgsConstructor", "AllArgsConstructor");
  private static final String SUPER_BUILDER = "experimental.SuperBuilder";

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

  /** The getters and setters that it adds to the class, as members of a subtype. */
  Stream<Accessor> accessors(DeclaredType subtype) {
    List<Accessor> found = new ArrayList<>();
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      if (field.getModifiers().contains(Modifier.STATIC)) {
        continue;
      }
      TypeMirror value = context.types().asMemberOf(subtype, field);
      getter(field)
          .ifPresent(
              getter ->
                  found.add(
                      new Accessor(
                          getter.name(),
                          value,
                          null,
                          type,
                          isPublic(field, "Getter"),
                          null,
                          field)));
      boolean chains =
          onFieldOrType(field, "experimental.Accessors")
              .filter(options -> options.flag("chain"))
              .isPresent();
      TypeMirror result = chains ? type.asType() : context.types().getNoType(TypeKind.VOID);
      setter(field)
          .filter(setter -> !isFinal(field))
          .ifPresent(
              setter ->
                  found.add(
                      new Accessor(
                          setter.name(),
                          result,
                          value,
                          type,
                          isPublic(field, "Setter"),
                          null,
                          field)));
    }
    return found.stream();
  }

  private boolean isPublic(VariableElement field, String annotation) {
    return onFieldOrType(field, annotation)
        .map(found -> found.constant("value").equals("PUBLIC"))
        .orElse(true);
  }

  /** The visible constructors, but for a default one that Lombok's own will displace. */
  List<ExecutableElement> writtenConstructors() {
    boolean displaced =
        Stream.concat(
                CONSTRUCTOR_ANNOTATIONS.stream(),
                Stream.of("Value", "Data", "Builder", SUPER_BUILDER))
            .anyMatch(this::has);
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(
            constructor ->
                !displaced || context.elements().getOrigin(constructor) == Elements.Origin.EXPLICIT)
        .toList();
  }

  /**
   * A constructor that Lombok will add and generated code can call.
   *
   * @param factory the static method that stands in for it, or null
   */
  record Promised(@Nullable String factory, List<String> parameters) {}

  List<Promised> constructors() {
    List<Promised> found = new ArrayList<>();
    List<String> all = parameters(field -> true);
    List<String> required =
        parameters(
            field ->
                !context.locations().hasInitializer(field)
                    && (isFinal(field)
                        || Mirror.findQualified(field, "lombok.NonNull").isPresent()));
    List<List<String>> byAnnotation = List.of(List.of(), required, all);
    for (int i = 0; i < byAnnotation.size(); i++) {
      List<String> parameters = byAnnotation.get(i);
      annotation(type, CONSTRUCTOR_ANNOTATIONS.get(i))
          .filter(each -> reachable(each.constant("access")))
          .ifPresent(each -> found.add(new Promised(each.stringOrNull("staticName"), parameters)));
    }
    if (CONSTRUCTOR_ANNOTATIONS.stream().anyMatch(this::has) || !writtenConstructors().isEmpty()) {
      return found;
    }
    // A builder's package-private constructor takes the place of the one that these imply.
    if (has("Builder")) {
      return reachable("PACKAGE") ? List.of(new Promised(null, all)) : List.of();
    }
    if (has(SUPER_BUILDER)) {
      return List.of();
    }
    return implied("Value", all).or(() -> implied("Data", required)).stream().toList();
  }

  /** Whether generated code can write {@code new} and give no arguments. */
  boolean hasPlainConstructor() {
    return constructors().contains(new Promised(null, List.of()))
        || writtenConstructors().stream()
            .anyMatch(written -> written.getParameters().isEmpty() && context.canCall(written));
  }

  private Optional<Promised> implied(String name, List<String> parameters) {
    return annotation(type, name)
        .map(found -> new Promised(found.stringOrNull("staticConstructor"), parameters));
  }

  /** The builder of {@code @Builder} or {@code @SuperBuilder}, if generated code can call it. */
  Optional<Maker> builder() {
    Map<String, Setter> setters = new HashMap<>();
    Optional<Mirror> options = annotation(type, SUPER_BUILDER);
    if (options.isPresent()) {
      Stream.concat(Stream.of(type), Classes.supertypes(type))
          .forEach(owner -> new Lombok(owner, context).addSetters(SUPER_BUILDER, setters));
    } else if (has("Builder")) {
      options = annotation(type, "Builder");
      addSetters("Builder", setters);
    } else {
      for (Element member : type.getEnclosedElements()) {
        if (options.isEmpty() && member instanceof ExecutableElement maker && makesThis(maker)) {
          options = annotation(maker, "Builder");
          options.ifPresent(found -> addSetters(found, maker.getParameters(), setters));
        }
      }
    }
    return options
        .filter(found -> !found.isGiven("access") || reachable(found.constant("access")))
        .filter(found -> !found.string("builderMethodName").isEmpty())
        .map(
            found ->
                new Maker(
                    new Construction.Start(Classes.ref(type), found.string("builderMethodName")),
                    List.of(),
                    found.string("buildMethodName"),
                    property -> Optional.ofNullable(setters.get(property.member()))));
  }

  private boolean makesThis(ExecutableElement member) {
    return member.getKind() == ElementKind.CONSTRUCTOR
        || (member.getModifiers().contains(Modifier.STATIC)
            && context.types().isSameType(member.getReturnType(), type.asType()));
  }

  private void addSetters(String annotation, Map<String, Setter> setters) {
    annotation(type, annotation)
        .ifPresent(options -> addSetters(options, assignableFields().toList(), setters));
  }

  private static void addSetters(
      Mirror options, List<? extends VariableElement> variables, Map<String, Setter> setters) {
    String prefix = options.string("setterPrefix");
    for (VariableElement variable : variables) {
      String name = variable.getSimpleName().toString();
      setters.put(
          name,
          new Setter(
              prefix.isEmpty() ? name : prefix + GeneratedNames.capitalised(name),
              Setter.Kind.CHAINED,
              annotation(variable, "Singular").isEmpty(),
              false));
    }
  }

  private List<String> parameters(Predicate<VariableElement> wanted) {
    return assignableFields()
        .filter(wanted)
        .map(field -> field.getSimpleName().toString())
        .toList();
  }

  private Stream<VariableElement> assignableFields() {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .filter(
            field ->
                !isFinal(field)
                    || !context.locations().hasInitializer(field)
                    || annotation(field, "Builder.Default").isPresent());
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
