package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import dev.dynaloom.processor.internal.model.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Finds how to read and build a class that is not a record. Its properties are its fields,
 * inherited ones too, that are neither static nor transient, and its abstract getters.
 */
final class ClassReader {
  private final TypeElement type;
  private final ReadContext context;
  private final Map<String, List<Element>> inherited;
  private final Map<String, List<ExecutableElement>> methods = new HashMap<>();
  private final SortedMap<String, Property> properties = new TreeMap<>();
  private final Map<String, Setter> setters = new HashMap<>();

  ClassReader(TypeElement type, ReadContext context) {
    this.type = type;
    this.context = context;
    this.inherited = Classes.inheritedGetters(type);
    for (ExecutableElement method :
        ElementFilter.methodsIn(context.elements().getAllMembers(type))) {
      if (!method.getModifiers().contains(Modifier.STATIC)) {
        methods
            .computeIfAbsent(method.getSimpleName().toString(), name -> new ArrayList<>())
            .add(method);
      }
    }
  }

  Shape read() {
    readFields(type);
    readAbstractGetters();
    Construction construction = new Makers(type, context).best(properties, setters);
    List<Property> ordered = new ArrayList<>();
    for (String argument : construction.arguments()) {
      ordered.add(Objects.requireNonNull(properties.remove(argument)));
    }
    ordered.addAll(properties.values());
    return new Shape(ordered, List.of(), construction);
  }

  private void readAbstractGetters() {
    if (!type.getModifiers().contains(Modifier.ABSTRACT)) {
      return;
    }
    Set<String> taken = new HashSet<>();
    properties.values().forEach(property -> taken.add(property.getter().name()));
    for (Accessor getter : Accessor.all(type, context)) {
      ExecutableElement method = getter.element();
      if (method != null
          && getter.isGetter()
          && (method.getModifiers().contains(Modifier.ABSTRACT) || Immutables.isOptional(method))
          && !taken.contains(getter.name())) {
        String name = BeanNames.identifier(BeanNames.ofGetter(getter));
        Property property =
            new Property(
                name,
                getter.result(),
                getter.declaredIn(),
                List.of(method),
                inherited.getOrDefault(getter.name(), List.of()),
                access(method),
                null);
        if (!context.canCall(method) || properties.putIfAbsent(name, property) != null) {
          context.report(
              ReadProblem.UNUSABLE_CLASS,
              context.locate(property, type),
              type.getSimpleName(),
              context.canCall(method)
                  ? getter.name() + "() is a second getter of '" + name + "'. Rename it"
                  : getter.name() + "() must be public, and throw no checked exception");
        }
      }
    }
  }

  private void readFields(TypeElement owner) {
    for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
      if (field.getModifiers().contains(Modifier.STATIC)
          || field.getModifiers().contains(Modifier.TRANSIENT)) {
        continue;
      }
      Property hiding = properties.get(field.getSimpleName().toString());
      if (hiding == null) {
        add(field, owner);
      } else {
        context.report(
            ReadProblem.UNUSABLE_CLASS,
            context.locate(hiding, type),
            type.getSimpleName(),
            "its field '"
                + hiding.name()
                + "' hides one in "
                + owner.getSimpleName()
                + ". Rename one of them");
      }
    }
    TypeMirror parent = owner.getSuperclass();
    if (parent.getKind() == TypeKind.ERROR) {
      context.report(ReadProblem.UNRESOLVED, context.locate(owner, ""), "The superclass " + parent);
    } else if (!Classes.is(parent, Object.class)) {
      Classes.element(parent).ifPresent(this::readParent);
    }
  }

  private void readParent(TypeElement parent) {
    if (Classes.isPlatform(parent)) {
      context.report(
          ReadProblem.UNUSABLE_CLASS,
          context.locate(type, ""),
          type.getSimpleName(),
          "it extends "
              + parent.getQualifiedName()
              + ", whose state cannot be stored field by field");
    } else {
      readFields(parent);
    }
  }

  private void add(VariableElement field, TypeElement owner) {
    String name = field.getSimpleName().toString();
    TypeMirror fieldType = context.types().asMemberOf((DeclaredType) type.asType(), field);
    List<String> getters = BeanNames.of(field).getters();
    Lombok lombok = new Lombok(owner, context);

    Optional<ExecutableElement> plain = getter(getters, result -> same(result, fieldType));
    Optional<ExecutableElement> wrapping =
        plain.isPresent()
            ? Optional.empty()
            : getter(getters, result -> isOptionalOf(result, fieldType));
    Optional<Field.Access> getter =
        plain
            .map(ClassReader::access)
            .or(
                () ->
                    wrapping.map(
                        method ->
                            new Field.Access(
                                method.getSimpleName().toString(), true, true, List.of())))
            .or(() -> lombok.getter(field))
            .or(() -> direct(field, lombok));
    Field.Access access = getter.orElse(new Field.Access(name, false));

    List<Element> carriers = new ArrayList<>(List.of(field));
    plain.or(() -> wrapping).ifPresent(carriers::add);
    Property property =
        new Property(
            name,
            fieldType,
            owner,
            carriers,
            inherited.getOrDefault(access.name(), List.of()),
            access,
            null);
    setter(field, fieldType, lombok)
        .ifPresent(
            found ->
                setters.put(
                    name,
                    new Setter(
                        found.name(), found.method() ? Setter.Kind.METHOD : Setter.Kind.FIELD)));
    if (getter.isEmpty()) {
      context.report(
          ReadProblem.NO_GETTER,
          context.locate(property, type),
          name,
          type.getSimpleName(),
          Classes.show(fieldType),
          getters.get(0));
    }
    properties.put(name, property);
  }

  private Optional<ExecutableElement> getter(List<String> names, Predicate<TypeMirror> result) {
    return method(
        names, found -> found.getParameterTypes().isEmpty() && result.test(found.getReturnType()));
  }

  private Optional<Field.Access> setter(
      VariableElement field, TypeMirror fieldType, Lombok lombok) {
    // What looks like the setter of a final field returns a changed copy, which would be lost.
    if (lombok.isFinal(field)) {
      return Optional.empty();
    }
    return method(
            BeanNames.of(field).setters(),
            found ->
                found.getParameterTypes().size() == 1
                    && same(found.getParameterTypes().get(0), fieldType))
        .map(ClassReader::access)
        .or(() -> lombok.setter(field))
        .or(() -> direct(field, lombok));
  }

  private Optional<Field.Access> direct(VariableElement field, Lombok lombok) {
    boolean visible = context.canReach(field) && !lombok.makesFieldsPrivate();
    return visible
        ? Optional.of(new Field.Access(field.getSimpleName().toString(), false))
        : Optional.empty();
  }

  private boolean isOptionalOf(TypeMirror candidate, TypeMirror value) {
    return Classes.is(candidate, Optional.class)
        && Classes.arguments(candidate).stream().anyMatch(argument -> same(argument, value));
  }

  private static Field.Access access(ExecutableElement method) {
    return new Field.Access(method.getSimpleName().toString(), true);
  }

  private Optional<ExecutableElement> method(
      List<String> names, Predicate<ExecutableType> signature) {
    return names.stream()
        .flatMap(name -> methods.getOrDefault(name, List.of()).stream())
        .filter(context::canCall)
        .filter(
            method ->
                signature.test(
                    (ExecutableType)
                        context.types().asMemberOf((DeclaredType) type.asType(), method)))
        .findFirst();
  }

  private boolean same(TypeMirror a, TypeMirror b) {
    return context.types().isSameType(a, b);
  }
}
