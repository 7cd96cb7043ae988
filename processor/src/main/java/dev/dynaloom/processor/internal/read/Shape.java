package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/**
 * The properties of a record or class.
 *
 * @param properties the constructor's arguments in order, then the rest by name
 * @param keyViews see {@link dev.dynaloom.processor.internal.model.Structure#keyViews}
 */
record Shape(List<Property> properties, List<Property> keyViews, Construction construction) {

  /** Reads a class that {@link #whyNone} accepts. What stands in the way is reported. */
  static Shape of(TypeElement type, ReadContext context) {
    if (Enhanced.reads(type, context)) {
      return BeanReader.read(type, context);
    }
    return type.getKind() == ElementKind.RECORD
        ? ofRecord(type)
        : new ClassReader(type, context).read();
  }

  /** Why generated code can make no value of the type, whatever its fields are. */
  static Optional<String> whyNone(TypeElement type, ReadContext context) {
    boolean isAbstract =
        type.getKind() == ElementKind.INTERFACE
            || (type.getKind() == ElementKind.CLASS
                && type.getModifiers().contains(Modifier.ABSTRACT));
    if (!isAbstract) {
      return Classes.whyNotInstantiable(type, context);
    }
    if (!type.getTypeParameters().isEmpty()) {
      return Optional.of("it has type parameters");
    }
    return Classes.whyHidden(type, context)
        .or(
            () ->
                Enhanced.reads(type, context) || new Makers(type, context).offersAny()
                    ? Optional.empty()
                    : Optional.of("it is abstract, and has no static factory or builder"));
  }

  static Shape ofRecord(TypeElement type) {
    Map<String, List<Element>> carriers = new HashMap<>();
    for (Element member : type.getEnclosedElements()) {
      boolean accessor =
          member.getKind() == ElementKind.METHOD
              && ((ExecutableElement) member).getParameters().isEmpty();
      if (accessor || member.getKind() == ElementKind.FIELD) {
        carriers
            .computeIfAbsent(member.getSimpleName().toString(), name -> new ArrayList<>())
            .add(member);
      }
    }
    Map<String, List<Element>> inherited = Classes.inheritedGetters(type);
    List<Property> properties = new ArrayList<>();
    // Only getRecordComponents keeps the declared order under ecj.
    for (RecordComponentElement component : type.getRecordComponents()) {
      String name = component.getSimpleName().toString();
      List<Element> all = new ArrayList<>(carriers.getOrDefault(name, List.of()));
      all.add(component);
      properties.add(
          new Property(
              name,
              component.asType(),
              type,
              all,
              inherited.getOrDefault(name, List.of()),
              new Field.Access(name, true),
              null));
    }
    return new Shape(
        properties,
        List.of(),
        Construction.of(Classes.ref(type), properties.stream().map(Property::name).toList()));
  }
}
