package dev.dynaloom.processor.internal.read;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * An instance method with at most one parameter, which is written or which Lombok will add.
 *
 * @param parameter null if it has none
 * @param element null if Lombok has yet to add it
 * @param field the field that Lombok will add it for, or null
 */
record Accessor(
    String name,
    TypeMirror result,
    @Nullable TypeMirror parameter,
    TypeElement declaredIn,
    boolean isPublic,
    @Nullable ExecutableElement element,
    @Nullable VariableElement field) {

  /** What has the form of a getter, but is none. */
  private static final Set<String> NO_GETTERS =
      Set.of("toString", "hashCode", "getClass", "toBuilder");

  static List<Accessor> all(TypeElement type, ReadContext context) {
    return all((DeclaredType) type.asType(), context);
  }

  /** Those of a type, inherited ones too, by name. One that is overridden is left out. */
  static List<Accessor> all(DeclaredType type, ReadContext context) {
    TypeElement start = (TypeElement) type.asElement();
    Map<String, Accessor> bySignature = new TreeMap<>();
    Stream.concat(Stream.of(start), Classes.supertypes(start))
        .distinct()
        .sorted(Comparator.comparing(owner -> owner.getKind().isInterface()))
        .flatMap(
            owner ->
                Stream.concat(
                    written(owner, type, context), new Lombok(owner, context).accessors(type)))
        .forEach(
            each ->
                bySignature.merge(
                    each.signature(context),
                    each,
                    (first, later) -> later.overrides(first) ? later : first));
    return List.copyOf(bySignature.values());
  }

  private static Stream<Accessor> written(
      TypeElement owner, DeclaredType type, ReadContext context) {
    return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
        .filter(method -> !method.getModifiers().contains(Modifier.STATIC))
        .filter(method -> method.getParameters().size() <= 1)
        .map(
            method -> {
              ExecutableType member = (ExecutableType) context.types().asMemberOf(type, method);
              return new Accessor(
                  method.getSimpleName().toString(),
                  member.getReturnType(),
                  member.getParameterTypes().stream().findFirst().orElse(null),
                  owner,
                  method.getModifiers().contains(Modifier.PUBLIC),
                  method,
                  null);
            });
  }

  private String signature(ReadContext context) {
    return name
        + "("
        + (parameter == null
            ? ""
            : Classes.show(context.types().erasure(parameter)).replaceAll("@\\S+ ", ""));
  }

  /** An interface can be met after one that it extends. */
  private boolean overrides(Accessor other) {
    return Classes.supertypes(declaredIn).anyMatch(other.declaredIn::equals);
  }

  boolean isGetter() {
    return parameter == null && result.getKind() != TypeKind.VOID && !NO_GETTERS.contains(name);
  }

  boolean canBeCalled(ReadContext context) {
    return element == null || context.canCall(element);
  }

  /** Its annotations. Those of a method that it overrides do not count, as in reflection. */
  List<Mirror> annotations(ReadContext context) {
    if (element != null) {
      return Mirror.on(element);
    }
    VariableElement source = Objects.requireNonNull(field);
    String kind = parameter == null ? "Getter" : "Setter";
    Optional<List<Mirror>> promised = context.locations().promisedAnnotations(source, kind, name);
    if (promised.isEmpty() && Mirror.findQualified(source, "lombok." + kind).isPresent()) {
      // The table waits for the round after Lombok's.
      context.report(
          ReadProblem.UNRESOLVED, context.locate(declaredIn, ""), "Lombok's method " + name);
    }
    return promised.orElse(List.of());
  }
}
