package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Location;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** A user's converter class, with the two types that it converts between. */
record Conversion(ClassRef converter, TypeMirror from, TypeMirror to) {
  private static final String CONVERTER = "dev.dynaloom.Converter";

  /** Reads the class that an annotation names as a converter, or reports why it is none. */
  static Optional<Conversion> read(TypeMirror named, Location location, ReadContext context) {
    TypeElement type = Classes.element(named).orElse(null);
    List<? extends TypeMirror> arguments =
        type == null ? List.of() : argumentsOf(type.asType(), CONVERTER, context);
    if (type == null || arguments.size() != 2) {
      context.report(
          ReadProblem.BAD_CONVERTER,
          location,
          Classes.show(named),
          "it does not implement Converter<T, S> with both types given");
      return Optional.empty();
    }
    context.deprecations().note(type);
    whyNotUsable(type, context)
        .ifPresent(
            fault ->
                context.report(ReadProblem.BAD_CONVERTER, location, type.getSimpleName(), fault));
    // Also a faulty one is returned, so that the fields it is meant for are not blamed as well.
    return Optional.of(new Conversion(Classes.ref(type), arguments.get(0), arguments.get(1)));
  }

  /** Why generated code cannot make a converter of this class, if it cannot. */
  static Optional<String> whyNotUsable(TypeElement type, ReadContext context) {
    return Classes.whyNotInstantiable(type, context)
        .or(
            () ->
                hasPlainConstructor(type, context)
                    ? Optional.empty()
                    : Optional.of(
                        "it needs a public constructor without parameters or checked exceptions"));
  }

  boolean appliesTo(TypeMirror type, ReadContext context) {
    return context.types().isSameType(from, type);
  }

  private static boolean hasPlainConstructor(TypeElement type, ReadContext context) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .anyMatch(
            constructor -> constructor.getParameters().isEmpty() && context.canCall(constructor));
  }

  /**
   * The type arguments that a type gives the interface of that name; none if it does not implement
   * it.
   */
  static List<? extends TypeMirror> argumentsOf(TypeMirror type, String name, ReadContext context) {
    if (Classes.element(type)
        .filter(found -> found.getQualifiedName().contentEquals(name))
        .isPresent()) {
      return Classes.arguments(type);
    }
    for (TypeMirror supertype : context.types().directSupertypes(type)) {
      List<? extends TypeMirror> arguments = argumentsOf(supertype, name, context);
      if (!arguments.isEmpty()) {
        return arguments;
      }
    }
    return List.of();
  }
}
