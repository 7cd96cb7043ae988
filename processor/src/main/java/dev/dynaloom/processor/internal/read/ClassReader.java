package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
 * inherited ones too, that are neither static nor transient.
 */
final class ClassReader {
  private final TypeElement type;
  private final Context context;
  private final Map<String, List<ExecutableElement>> methods = new HashMap<>();
  private final SortedMap<String, Property> properties = new TreeMap<>();

  ClassReader(TypeElement type, Context context) {
    this.type = type;
    this.context = context;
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
    List<String> arguments = constructorArguments();
    List<Property> ordered = new ArrayList<>();
    for (String argument : arguments) {
      ordered.add(Objects.requireNonNull(properties.remove(argument)).withSetter(null));
    }
    ordered.addAll(properties.values());
    return new Shape(ordered, arguments.size());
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
    BeanNames names = BeanNames.of(field);
    Lombok lombok = new Lombok(owner, context);
    boolean direct = context.canReach(field) && !lombok.makesFieldsPrivate();

    List<Element> carriers = new ArrayList<>(List.of(field));
    Optional<ExecutableElement> method =
        method(
            names.getters(),
            found -> found.getParameterTypes().isEmpty() && same(found.getReturnType(), fieldType));
    method.ifPresent(carriers::add);
    Optional<Field.Access> getter =
        method
            .map(ClassReader::access)
            .or(() -> lombok.getter(field))
            .or(() -> direct ? Optional.of(new Field.Access(name, false)) : Optional.empty());
    boolean assignable = direct && !field.getModifiers().contains(Modifier.FINAL);
    Field.Access setter =
        method(
                names.setters(),
                found ->
                    found.getParameterTypes().size() == 1
                        && same(found.getParameterTypes().get(0), fieldType))
            .map(ClassReader::access)
            // Such a method on a final field returns a changed copy, which would be thrown away.
            .filter(
                found ->
                    !field.getModifiers().contains(Modifier.FINAL) && !lombok.makesFieldsPrivate())
            .or(() -> lombok.setter(field))
            .orElse(assignable ? new Field.Access(name, false) : null);

    Property property =
        new Property(
            name, fieldType, owner, carriers, getter.orElse(new Field.Access(name, false)), setter);
    if (getter.isEmpty()) {
      context.report(
          ReadProblem.NO_GETTER,
          context.locate(property, type),
          name,
          type.getSimpleName(),
          Classes.show(fieldType),
          names.getters().get(0));
    }
    properties.put(name, property);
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

  /** Of the constructors that leave only settable fields, takes the one that leaves the fewest. */
  private List<String> constructorArguments() {
    Lombok lombok = new Lombok(type, context);
    List<List<String>> candidates = new ArrayList<>(lombok.constructors());
    boolean namesLost = false;
    for (ExecutableElement constructor : lombok.writtenConstructors()) {
      if (context.canCall(constructor)) {
        List<String> names = parameterNames(constructor);
        namesLost |= names.contains("arg0");
        if (takesProperties(constructor, names)) {
          candidates.add(names);
        }
      }
    }
    candidates.removeIf(names -> !properties.keySet().containsAll(names));
    Optional<List<String>> best =
        candidates.stream()
            .min(
                Comparator.<List<String>>comparingInt(names -> unset(names).size())
                    .thenComparingInt(names -> -names.size())
                    .thenComparing(List::toString));
    if (best.isEmpty() || !unset(best.get()).isEmpty()) {
      String reason =
          best.map(names -> "nothing sets " + String.join(", ", unset(names)))
              .orElse("it has no constructor that generated code can call");
      context.report(
          ReadProblem.NO_CONSTRUCTOR,
          context.locate(type, ""),
          type.getSimpleName(),
          namesLost
              ? "its class file has no parameter names, so compile it with -parameters"
              : reason);
    }
    return best.orElse(List.of());
  }

  private static List<String> parameterNames(ExecutableElement constructor) {
    return Mirror.findQualified(constructor, "java.beans.ConstructorProperties")
        .map(annotation -> annotation.strings("value"))
        .filter(names -> names.size() == constructor.getParameters().size())
        .orElseGet(
            () ->
                constructor.getParameters().stream()
                    .map(each -> each.getSimpleName().toString())
                    .toList());
  }

  private boolean takesProperties(ExecutableElement constructor, List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      Property property = properties.get(names.get(i));
      if (property == null
          || names.indexOf(property.name()) != i
          || !same(property.type(), constructor.getParameters().get(i).asType())) {
        return false;
      }
    }
    return true;
  }

  private List<String> unset(List<String> arguments) {
    return properties.values().stream()
        .filter(property -> property.setter() == null && !arguments.contains(property.name()))
        .map(property -> "'" + property.name() + "'")
        .toList();
  }
}
