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
        type == null ? List.of() : converterArguments(type.asType(), context);
    if (type == null || arguments.size() != 2) {
      context.report(
          ReadProblem.BAD_CONVERTER,
          location,
          Classes.show(named),
          "it does not implement Converter<T, S> with both types given");
      return Optional.empty();
    }
    context.deprecations().note(type);
    Optional<String> fault = Classes.whyNotInstantiable(type, context);
    if (fault.isEmpty() && !hasPlainConstructor(type, context)) {
      fault = Optional.of("it needs a public constructor without parameters or checked exceptions");
    }
    if (fault.isPresent()) {
      context.report(ReadProblem.BAD_CONVERTER, location, type.getSimpleName(), fault.get());
    }
    // Also a faulty one is returned, so that the fields it is meant for are not blamed as well.
    return Optional.of(new Conversion(Classes.ref(type), arguments.get(0), arguments.get(1)));
  }

  boolean appliesTo(TypeMirror type, ReadContext context) {
    return context.types().isSameType(from, type);
  }

  private static boolean hasPlainConstructor(TypeElement type, ReadContext context) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .anyMatch(
            constructor -> constructor.getParameters().isEmpty() && context.canCall(constructor));
  }

  private static List<? extends TypeMirror> converterArguments(
      TypeMirror type, ReadContext context) {
    if (Classes.element(type)
        .filter(found -> found.getQualifiedName().contentEquals(CONVERTER))
        .isPresent()) {
      return Classes.arguments(type);
    }
    for (TypeMirror supertype : context.types().directSupertypes(type)) {
      List<? extends TypeMirror> arguments = converterArguments(supertype, context);
      if (!arguments.isEmpty()) {
        return arguments;
      }
    }
    return List.of();
  }
}
