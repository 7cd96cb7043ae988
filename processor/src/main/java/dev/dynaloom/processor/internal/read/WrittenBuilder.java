package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Construction;
import dev.dynaloom.processor.internal.model.Construction.Setter;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A type that may be a builder of {@code built}, and whose methods the compiler knows. */
final class WrittenBuilder {
  private final TypeMirror type;
  private final TypeElement built;
  private final ReadContext context;
  private final List<Accessor> methods;

  WrittenBuilder(TypeMirror type, TypeElement built, ReadContext context) {
    this.type = type;
    this.built = built;
    this.context = context;
    boolean possible =
        Classes.element(type).filter(each -> Classes.whyHidden(each, context).isEmpty()).isPresent()
            && !context.types().isSubtype(type, built.asType());
    this.methods =
        possible
            ? Accessor.all((DeclaredType) context.types().capture(type), context).stream()
                .filter(method -> method.canBeCalled(context))
                .toList()
            : List.of();
  }

  /** The method that gives the value: {@code build()}, or the only one that could. */
  Optional<String> finish() {
    List<String> names =
        methods.stream()
            .filter(Accessor::isGetter)
            .filter(method -> method.result().getKind() != TypeKind.ERROR)
            .filter(method -> context.types().isSubtype(method.result(), built.asType()))
            .map(Accessor::name)
            .toList();
    return names.stream().filter(name -> names.size() == 1 || name.equals("build")).findFirst();
  }

  /** Empty unless it is a builder with a constructor that takes nothing. */
  Optional<Maker> byConstructor() {
    return Classes.element(type)
        .filter(each -> Classes.whyNotInstantiable(each, context).isEmpty())
        .filter(each -> new Lombok(each, context).hasPlainConstructor())
        .flatMap(each -> maker(new Construction.Start(Classes.ref(each), null), List.of()));
  }

  Optional<Maker> maker(Construction.Start start, List<String> arguments) {
    return finish().map(finish -> new Maker(start, arguments, finish, this::setter));
  }

  private Optional<Setter> setter(Property property) {
    Optional<Setter> whole = method(property, property.type()).map(found -> setter(found, false));
    return whole.isPresent() || property.presence() != Field.Presence.OPTIONAL
        ? whole
        : method(property, property.valueType()).map(found -> setter(found, true));
  }

  private Setter setter(Accessor method, boolean unwraps) {
    boolean chains =
        context
            .types()
            .isSubtype(context.types().erasure(method.result()), context.types().erasure(type));
    return new Setter(
        method.name(), chains ? Setter.Kind.CHAINED : Setter.Kind.METHOD, !unwraps, unwraps);
  }

  /** The method that takes a value of the type for the property. */
  Optional<Accessor> method(Property property, TypeMirror value) {
    Stream<String> names =
        Stream.of(
                property.name(),
                property.member(),
                property.getter().name().replaceFirst("^(get|is)", ""))
            .filter(name -> !name.isEmpty())
            .flatMap(
                name -> {
                  String capital = GeneratedNames.capitalised(name);
                  return Stream.of(name, "set" + capital, "with" + capital);
                });
    boolean unwrapped = property.presence() == Field.Presence.OPTIONAL;
    return names
        .flatMap(name -> methods.stream().filter(method -> method.name().equals(name)))
        .filter(
            method -> {
              TypeMirror taken = method.parameter();
              return taken != null
                  && (unwrapped
                      ? context.types().isAssignable(value, taken)
                      : context.types().isSubtype(value, taken));
            })
        .findFirst();
  }
}
