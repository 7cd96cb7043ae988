package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * The properties that the Enhanced Client finds in one class, before any is flattened. It goes by
 * public methods and not by fields, so a {@code transient} field with both accessors is stored.
 */
final class BeanProperties {
  private final TypeElement type;
  private final ReadContext context;
  private final List<Accessor> methods;
  private final Map<String, List<Element>> inherited;
  private final SortedMap<String, Property> properties = new TreeMap<>();
  private final Set<Accessor> accountedFor = new HashSet<>();

  BeanProperties(TypeElement type, ReadContext context) {
    this.type = type;
    this.context = context;
    this.methods = Accessor.all(type, context);
    this.inherited = Classes.inheritedGetters(type);
  }

  Shape read() {
    Mirror marker = Enhanced.marker(type).orElseThrow();
    Stream.concat(Stream.of(type), Classes.supertypes(type))
        .filter(each -> each.getSuperclass().getKind() == TypeKind.ERROR)
        .forEach(
            each ->
                context.report(
                    ReadProblem.UNRESOLVED,
                    context.locate(each, ""),
                    "The superclass " + each.getSuperclass()));
    Optional<Maker> maker = marker.name().equals(Enhanced.BEAN) ? bean() : immutable(marker);
    BeanAdvice advice = new BeanAdvice(type, context);
    advice.checkClass(marker);
    methods.stream().filter(method -> !accountedFor.contains(method)).forEach(advice::checkUnused);
    Collection<Property> all = properties.values();
    all.forEach(property -> advice.check(property));
    maker
        .map(found -> found.unset(all))
        .filter(unset -> !unset.isEmpty())
        .ifPresent(
            unset ->
                refuse(
                    "its builder has no method for '"
                        + String.join("', '", unset)
                        + "'. Add one, or mark the getter @DynamoDbIgnore"));
    return new Shape(
        List.copyOf(all),
        List.of(),
        maker
            .map(found -> found.construction(all))
            .orElse(Construction.of(Classes.ref(type), List.of())));
  }

  /** A property has a getter and a setter, as {@code java.beans.Introspector} pairs them. */
  private Optional<Maker> bean() {
    Map<String, Accessor> getters = new TreeMap<>();
    for (Accessor method : methods) {
      String prefix =
          method.name().startsWith("is") && method.result().getKind() == TypeKind.BOOLEAN
              ? "is"
              : "get";
      // The methods are in the order of their names, so isX replaces getX.
      if (method.isPublic() && method.isGetter()) {
        nameAfter(prefix, method).ifPresent(name -> getters.put(name, method));
      }
    }
    Map<String, Setter> setters = new HashMap<>();
    getters.forEach(
        (name, getter) ->
            methods.stream()
                .filter(method -> sets(method, name, getter.result()))
                .findFirst()
                .ifPresent(
                    setter -> {
                      add(name, getter, setter);
                      setters.put(
                          BeanNames.identifier(name),
                          new Setter(setter.name(), Setter.Kind.METHOD));
                    }));
    if (Classes.whyNotInstantiable(type, context).isPresent()
        || !new Lombok(type, context).hasPlainConstructor()) {
      refuse("a @DynamoDbBean is a concrete class with a public constructor that takes nothing");
      return Optional.empty();
    }
    return Optional.of(
        new Maker(
            new Construction.Start(Classes.ref(type), null),
            List.of(),
            null,
            property -> Optional.ofNullable(setters.get(property.name()))));
  }

  private static Optional<String> nameAfter(String prefix, Accessor method) {
    return Optional.of(method.name())
        .filter(name -> name.startsWith(prefix) && name.length() > prefix.length())
        .map(name -> BeanNames.decapitalized(name.substring(prefix.length())));
  }

  /** A setter that returns a value counts only if that is the bean's own class. */
  private boolean sets(Accessor method, String name, TypeMirror value) {
    TypeMirror taken = method.parameter();
    Types types = context.types();
    return method.isPublic()
        && taken != null
        && types.isSameType(types.erasure(taken), types.erasure(value))
        && (method.result().getKind() == TypeKind.VOID
            ? nameAfter("set", method).filter(name::equals).isPresent()
            : method.name().equals("set" + GeneratedNames.capitalised(name))
                && types.isSameType(method.result(), type.asType()));
  }

  /** Every public getter is a property, whatever its name. */
  private Optional<Maker> immutable(Mirror marker) {
    Optional<Maker> generated = new Makers(type, context).generatedBuilder();
    Optional<TypeMirror> named = marker.types("builder").stream().findFirst();
    Optional<WrittenBuilder> written = named.map(each -> new WrittenBuilder(each, type, context));
    for (Accessor getter : methods) {
      if (getter.isPublic() && getter.isGetter()) {
        String stem = BeanNames.stem(getter);
        String name = stem.equals(getter.name()) ? stem : BeanNames.lowerFirst(stem);
        Property alone = property(name, getter, null);
        add(name, getter, written.flatMap(each -> each.method(alone, alone.type())).orElse(null));
      }
    }
    if (generated.isPresent()) {
      return generated;
    }
    if (written.isEmpty()) {
      context.isResolved(marker, context.locate(type, ""));
      return Optional.empty();
    }
    Optional<Maker> maker =
        hasBuilderMethod(named.orElseThrow())
            ? written.get().maker(new Construction.Start(Classes.ref(type), "builder"), List.of())
            : written.get().byConstructor();
    if (maker.isEmpty()) {
      refuse(
          "its builder needs a public build(), and either a public constructor that takes nothing or a static builder() in "
              + type.getSimpleName());
    }
    return maker;
  }

  private boolean hasBuilderMethod(TypeMirror builder) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals("builder"))
        .filter(method -> method.getModifiers().contains(Modifier.STATIC))
        .anyMatch(
            method ->
                method.getParameters().isEmpty()
                    && context.canCall(method)
                    && context.types().isAssignable(method.getReturnType(), builder));
  }

  private void add(String name, Accessor getter, @Nullable Accessor setter) {
    List<Accessor> pair = Stream.concat(Stream.of(getter), Stream.ofNullable(setter)).toList();
    accountedFor.addAll(pair);
    if (pair.stream().anyMatch(each -> Enhanced.ignores(each.annotations(context)))) {
      return;
    }
    if (!pair.stream().allMatch(each -> each.canBeCalled(context))) {
      refuse("an accessor of '" + name + "' throws a checked exception. Make it unchecked");
    }
    Property property = property(name, getter, setter);
    if (properties.put(property.name(), property) != null) {
      refuse("it has two getters for '" + name + "'. Mark one @DynamoDbIgnore");
    }
  }

  private Property property(String name, Accessor getter, @Nullable Accessor setter) {
    List<Mirror> annotations = new ArrayList<>(getter.annotations(context));
    Optional<VariableElement> field =
        Optional.ofNullable(getter.field()).or(() -> fieldBehind(getter));
    List<Element> carriers = new ArrayList<>();
    field.ifPresent(carriers::add);
    Optional.ofNullable(getter.element()).ifPresent(carriers::add);
    if (setter != null) {
      annotations.addAll(setter.annotations(context));
      Optional.ofNullable(setter.element()).ifPresent(carriers::add);
    }
    String attribute =
        Enhanced.named(annotations, Enhanced.ATTRIBUTE).stream()
            .findFirst()
            .map(found -> found.string("value"))
            .orElse(name);
    return new Property(
        BeanNames.identifier(name),
        getter.result(),
        field.map(found -> (TypeElement) found.getEnclosingElement()).orElse(getter.declaredIn()),
        carriers,
        inherited.getOrDefault(getter.name(), List.of()),
        new Field.Access(getter.name(), true),
        new Property.OfBean(
            attribute,
            field.map(found -> found.getSimpleName().toString()).orElse(getter.name()),
            annotations,
            field.flatMap(this::initialValue).orElse(null),
            false));
  }

  /** An immutable class has its initial values in its builder, or gives them to Lombok's. */
  private Optional<Object> initialValue(VariableElement field) {
    Mirror marker = Enhanced.marker(type).orElseThrow();
    if (marker.name().equals(Enhanced.BEAN)
        || Mirror.findQualified(field, "lombok.Builder.Default").isPresent()) {
      return context.locations().initialValue(field);
    }
    return marker.types("builder").stream()
        .flatMap(builder -> Classes.element(builder).stream())
        .flatMap(builder -> ElementFilter.fieldsIn(builder.getEnclosedElements()).stream())
        .filter(own -> own.getSimpleName().equals(field.getSimpleName()))
        .findFirst()
        .flatMap(context.locations()::initialValue);
  }

  /** The field that the getter is named after, on which our own annotations may stand. */
  private Optional<VariableElement> fieldBehind(Accessor getter) {
    List<VariableElement> fields =
        Stream.concat(Stream.of(type), Classes.supertypes(type))
            .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
            .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
            .toList();
    return Stream.<BiPredicate<String, String>>of(String::equals, String::equalsIgnoreCase)
        .flatMap(
            same ->
                fields.stream()
                    .filter(
                        field ->
                            BeanNames.of(field).getters().stream()
                                .anyMatch(name -> same.test(name, getter.name()))))
        .findFirst();
  }

  private void refuse(String reason) {
    context.report(ReadProblem.BAD_BEAN, context.locate(type, ""), type.getSimpleName(), reason);
  }
}
