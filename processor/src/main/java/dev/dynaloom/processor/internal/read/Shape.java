package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/**
 * The properties of a record or class.
 *
 * @param properties the constructor's arguments in order, then the rest by name
 * @param arguments how many of them the constructor takes
 */
record Shape(List<Property> properties, int arguments) {

  /** Reads a class that can be instantiated. What stands in the way is reported. */
  static Shape of(TypeElement type, ReadContext context) {
    return type.getKind() == ElementKind.RECORD
        ? ofRecord(type)
        : new ClassReader(type, context).read();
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
    return new Shape(properties, properties.size());
  }
}
