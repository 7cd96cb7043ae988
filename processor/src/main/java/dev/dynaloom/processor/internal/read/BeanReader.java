package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a bean, with the properties of the classes that it flattens among its own. */
final class BeanReader {
  private final ReadContext context;
  private final List<Property> properties = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final Set<TypeElement> entered = new HashSet<>();

  private BeanReader(ReadContext context) {
    this.context = context;
  }

  static Shape read(TypeElement type, ReadContext context) {
    BeanReader reader = new BeanReader(context);
    Construction construction = reader.read(type, List.of());
    reader.properties.sort(Comparator.comparing(Property::name));
    return new Shape(reader.properties, List.of(), construction);
  }

  /** Takes the properties that lead from the outermost bean to this one. */
  private Construction read(TypeElement type, List<Property> path) {
    entered.add(type);
    context.deprecations().note(type);
    Shape own = new BeanProperties(type, context).read();
    Map<String, String> renamed = new HashMap<>();
    Map<String, Construction.Flattened> parts = new HashMap<>();
    // A class's own properties come first, and so keep their names.
    for (Property property : own.properties()) {
      if (property.enhanced(Enhanced.FLATTEN).isEmpty()) {
        renamed.put(property.name(), add(property, path));
      }
    }
    for (Property property : own.properties()) {
      if (property.enhanced(Enhanced.FLATTEN).isPresent()) {
        flatten(property, type, path).ifPresent(part -> parts.put(property.name(), part));
      }
    }
    entered.remove(type);
    if (!path.isEmpty()) {
      StructureReader.checkStrayAnnotations(type, own, context);
    }
    Construction made = own.construction();
    List<Construction.Setting> settings =
        made.settings().stream()
            .map(
                each ->
                    new Construction.Setting(
                        renamed.getOrDefault(each.name(), each.name()),
                        each.setter(),
                        parts.get(each.name())))
            .toList();
    return new Construction(made.start(), List.of(), settings, made.finish(), true);
  }

  /** Returns its name, which is placeCity where another property is called city already. */
  private String add(Property property, List<Property> path) {
    String name = property.name();
    for (int i = path.size() - 1; !names.add(name); i--) {
      name = i < 0 ? name + "_" : path.get(i).name() + GeneratedNames.capitalised(name);
    }
    // A flattened value may be null, and then has no primitives either.
    boolean mayBeAbsent = !path.isEmpty() || property.computesInitialValue();
    TypeMirror type =
        mayBeAbsent && property.type().getKind().isPrimitive()
            ? context.types().boxedClass((PrimitiveType) property.type()).asType()
            : property.type();
    List<String> through = path.stream().map(each -> each.getter().name()).toList();
    properties.add(
        new Property(
            name,
            type,
            property.declaredIn(),
            property.carriers(),
            property.overridden(),
            new Field.Access(property.getter().name(), true, false, through),
            property.bean()));
    return name;
  }

  private Optional<Construction.Flattened> flatten(
      Property property, TypeElement holder, List<Property> path) {
    Location location = context.locate(property, holder);
    if (property.type().getKind() == TypeKind.ERROR) {
      context.report(ReadProblem.UNRESOLVED, location, "The type of '" + property.name() + "'");
      return Optional.empty();
    }
    Optional<String> fault = whyNotFlattened(property);
    if (fault.isPresent()) {
      context.report(
          ReadProblem.BAD_BEAN,
          location,
          holder.getSimpleName(),
          "'" + property.name() + "' cannot be flattened, as " + fault.get());
      return Optional.empty();
    }
    TypeElement type = Classes.element(property.type()).orElseThrow();
    List<Property> deeper = Stream.concat(path.stream(), Stream.of(property)).toList();
    return Optional.of(new Construction.Flattened(Classes.ref(type), read(type, deeper)));
  }

  private Optional<String> whyNotFlattened(Property property) {
    if (Classes.is(property.type(), Map.class)) {
      return Optional.of(
          "a map's entries would be attributes that the model does not know. Declare a property for each, or mark the map @DynamoDbIgnore: Dynaloom's writes keep attributes that it does not know");
    }
    TypeElement type = Classes.element(property.type()).orElse(null);
    if (type == null || Enhanced.marker(type).isEmpty()) {
      return Optional.of("its type is neither a @DynamoDbBean nor @DynamoDbImmutable");
    }
    if (entered.contains(type)) {
      return Optional.of(type.getSimpleName() + " would hold itself. Remove @DynamoDbFlatten");
    }
    return StructureReader.FIELD_ANNOTATIONS.stream()
        .filter(name -> !name.equals("Suppress") && property.annotation(name).isPresent())
        .findFirst()
        .map(name -> "it has @" + name + ". Move that to a property of " + type.getSimpleName())
        .or(() -> Shape.whyNone(type, context));
  }
}
