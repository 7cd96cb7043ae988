package dev.dynaloom.processor.internal.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * An annotation, with its values by name. Ask for {@link #unresolved} first: a value that the
 * compiler could not work out reads as empty.
 */
final class Mirror {
  private static final String OUR_PACKAGE = "dev.dynaloom.";

  /** What javac gives in place of a class literal or constant that it cannot find. */
  static final String UNKNOWN = "<error>";

  private final TypeElement type;
  private final @Nullable AnnotationMirror mirror;
  private final Map<String, Object> values = new LinkedHashMap<>();
  private final Set<String> given = new HashSet<>();

  private Mirror(TypeElement type, @Nullable AnnotationMirror mirror) {
    this.type = type;
    this.mirror = mirror;
    for (ExecutableElement member : ElementFilter.methodsIn(type.getEnclosedElements())) {
      AnnotationValue preset = member.getDefaultValue();
      values.put(member.getSimpleName().toString(), preset == null ? UNKNOWN : preset.getValue());
    }
  }

  private Mirror(AnnotationMirror mirror) {
    this(type(mirror), mirror);
    mirror
        .getElementValues()
        .forEach((member, value) -> give(member.getSimpleName().toString(), value.getValue()));
  }

  /** An annotation that is on no element. An array is a list, and an annotation in it a mirror. */
  static Mirror of(TypeElement type, Map<String, Object> values) {
    Mirror made = new Mirror(type, null);
    values.forEach(made::give);
    return made;
  }

  private void give(String member, Object value) {
    values.put(member, value);
    given.add(member);
  }

  /** All the annotations of an element, from whichever package. */
  static List<Mirror> on(Element element) {
    return element.getAnnotationMirrors().stream().map(Mirror::new).toList();
  }

  /** Finds one of our annotations. */
  static Optional<Mirror> find(Element element, String simpleName) {
    return findQualified(element, OUR_PACKAGE + simpleName);
  }

  static Optional<Mirror> findQualified(Element element, String qualifiedName) {
    for (AnnotationMirror candidate : element.getAnnotationMirrors()) {
      if (type(candidate).getQualifiedName().contentEquals(qualifiedName)) {
        return Optional.of(new Mirror(candidate));
      }
    }
    return Optional.empty();
  }

  /** Finds every repeat of one of our annotations, in the order they are written. */
  static List<Mirror> findAll(Element element, String simpleName) {
    List<Mirror> all = new ArrayList<>();
    find(element, simpleName).ifPresent(all::add);
    find(element, simpleName + ".List").ifPresent(list -> all.addAll(list.annotations("value")));
    return all;
  }

  /** Whether one of {@code annotations}, from whichever package, has this simple name. */
  static boolean anyNamed(List<? extends AnnotationMirror> annotations, String simpleName) {
    return annotations.stream()
        .anyMatch(each -> type(each).getSimpleName().contentEquals(simpleName));
  }

  private static TypeElement type(AnnotationMirror mirror) {
    return (TypeElement) mirror.getAnnotationType().asElement();
  }

  AnnotationMirror mirror() {
    return Objects.requireNonNull(mirror);
  }

  TypeElement type() {
    return type;
  }

  String name() {
    return type.getSimpleName().toString();
  }

  /** Whether the user wrote the member, even with its default value. */
  boolean isGiven(String member) {
    return given.contains(member);
  }

  /** The first member whose value is missing, of the wrong type, or names something unknown. */
  Optional<String> unresolved() {
    return values.keySet().stream()
        .filter(member -> !elements(member).allMatch(Mirror::isResolved))
        .findFirst();
  }

  private static boolean isResolved(@Nullable Object value) {
    if (value instanceof Mirror nested) {
      return nested.unresolved().isEmpty();
    }
    if (value instanceof TypeMirror type) {
      return type.getKind() != TypeKind.ERROR;
    }
    return value != null && !UNKNOWN.equals(value);
  }

  String string(String member) {
    return values.get(member) instanceof String text ? text : "";
  }

  /** The text of a member, or null where it is empty. */
  @Nullable String stringOrNull(String member) {
    return string(member).isEmpty() ? null : string(member);
  }

  String stringOr(String member, String fallback) {
    return string(member).isEmpty() ? fallback : string(member);
  }

  boolean flag(String member) {
    return values.get(member) instanceof Boolean flag && flag;
  }

  int number(String member) {
    return values.get(member) instanceof Number number ? number.intValue() : 0;
  }

  long longNumber(String member) {
    return values.get(member) instanceof Number number ? number.longValue() : 0;
  }

  char character(String member) {
    return values.get(member) instanceof Character character ? character : '?';
  }

  /** The name of an enum constant. */
  String constant(String member) {
    return values.get(member) instanceof VariableElement constant
        ? constant.getSimpleName().toString()
        : "";
  }

  List<String> strings(String member) {
    return elements(member)
        .filter(Mirror::isResolved)
        .filter(String.class::isInstance)
        .map(String.class::cast)
        .toList();
  }

  /** The class literal or literals of a member. */
  List<TypeMirror> types(String member) {
    return elements(member)
        .filter(Mirror::isResolved)
        .filter(TypeMirror.class::isInstance)
        .map(TypeMirror.class::cast)
        .toList();
  }

  List<Mirror> annotations(String member) {
    return elements(member).filter(Mirror.class::isInstance).map(Mirror.class::cast).toList();
  }

  private Stream<Object> elements(String member) {
    Object value = values.getOrDefault(member, List.of());
    Stream<?> all = value instanceof List<?> list ? list.stream() : Stream.of(value);
    return all.map(
            each ->
                each instanceof AnnotationValue wrapped && !(each instanceof AnnotationMirror)
                    ? wrapped.getValue()
                    : each)
        .map(each -> each instanceof AnnotationMirror nested ? new Mirror(nested) : each);
  }
}
