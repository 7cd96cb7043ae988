package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Names the compiler's classes and types as plain data. */
final class Classes {
  private Classes() {}

  static ClassRef ref(TypeElement type) {
    List<String> names = new ArrayList<>();
    boolean exported = true;
    Element current = type;
    for (; current instanceof TypeElement; current = current.getEnclosingElement()) {
      names.add(0, current.getSimpleName().toString());
      exported &= current.getModifiers().contains(Modifier.PUBLIC);
    }
    String packageName =
        current instanceof PackageElement named ? named.getQualifiedName().toString() : "";
    return new ClassRef(packageName, names, exported);
  }

  static Optional<TypeElement> element(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
        : Optional.empty();
  }

  static boolean is(TypeMirror type, Class<?> expected) {
    return element(type)
        .filter(found -> found.getQualifiedName().contentEquals(expected.getName()))
        .isPresent();
  }

  static boolean isOptionalPrimitive(TypeMirror type) {
    return is(type, OptionalInt.class)
        || is(type, OptionalLong.class)
        || is(type, OptionalDouble.class);
  }

  static TypeMirror boxed(TypeMirror type, ReadContext context) {
    return type.getKind().isPrimitive()
        ? context.types().boxedClass((PrimitiveType) type).asType()
        : type;
  }

  static List<? extends TypeMirror> arguments(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? ((DeclaredType) type).getTypeArguments()
        : List.of();
  }

  /** The type and all that it is made of. */
  static Stream<TypeMirror> parts(TypeMirror type) {
    Stream<? extends TypeMirror> inner =
        type.getKind() == TypeKind.ARRAY
            ? Stream.of(((ArrayType) type).getComponentType())
            : arguments(type).stream();
    return Stream.concat(Stream.of(type), inner.flatMap(Classes::parts));
  }

  /** Empty for a type that is raw, or holds a wildcard or a type variable. */
  static Optional<JavaType> javaType(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return Optional.of(new JavaType.Primitive(type.getKind().name().toLowerCase(Locale.ROOT)));
    }
    if (type.getKind() == TypeKind.ARRAY) {
      return javaType(((ArrayType) type).getComponentType()).map(JavaType.Array::new);
    }
    List<JavaType> arguments =
        arguments(type).stream().flatMap(each -> javaType(each).stream()).toList();
    return element(type)
        .filter(found -> found.getTypeParameters().size() == arguments.size())
        .map(found -> new JavaType.Declared(ref(found), arguments));
  }

  /** The type as a message shows it. */
  static String show(TypeMirror type) {
    return javaType(type).map(JavaType::toString).orElseGet(type::toString);
  }

  static boolean isPlatform(TypeElement type) {
    String name = type.getQualifiedName().toString();
    return name.startsWith("java.") || name.startsWith("javax.");
  }

  /** The methods without parameters that the user's own supertypes of a class declare, by name. */
  static Map<String, List<Element>> inheritedGetters(TypeElement type) {
    Map<String, List<Element>> getters = new HashMap<>();
    supertypes(type)
        .distinct()
        .flatMap(supertype -> ElementFilter.methodsIn(supertype.getEnclosedElements()).stream())
        .filter(method -> method.getParameters().isEmpty())
        .forEach(
            method ->
                getters
                    .computeIfAbsent(method.getSimpleName().toString(), name -> new ArrayList<>())
                    .add(method));
    return getters;
  }

  /** The user's own classes and interfaces above a class, some perhaps twice. */
  static Stream<TypeElement> supertypes(TypeElement type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .flatMap(direct -> element(direct).stream())
        .filter(direct -> !isPlatform(direct))
        .flatMap(direct -> Stream.concat(Stream.of(direct), supertypes(direct)));
  }

  /** Why generated code cannot name the class, if it cannot. */
  static Optional<String> whyHidden(TypeElement type, ReadContext context) {
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      if (!context.canReach(each)) {
        return Optional.of(
            each.getModifiers().contains(Modifier.PRIVATE)
                ? each.getSimpleName() + " is private. Make it package-private or public"
                : each.getSimpleName()
                    + " is not public, and is in another package than "
                    + context.root().getSimpleName()
                    + ". Make it public");
      }
    }
    return Optional.empty();
  }

  /** Why generated code cannot write {@code new} in front of the class, if it cannot. */
  static Optional<String> whyNotInstantiable(TypeElement type, ReadContext context) {
    if (type.getKind() != ElementKind.CLASS && type.getKind() != ElementKind.RECORD) {
      return Optional.of("it is neither a record nor a class");
    }
    if (type.getModifiers().contains(Modifier.ABSTRACT)) {
      return Optional.of("it is abstract");
    }
    if (!type.getTypeParameters().isEmpty()) {
      return Optional.of("it has type parameters");
    }
    if (type.getKind() == ElementKind.CLASS
        && type.getNestingKind().isNested()
        && !type.getModifiers().contains(Modifier.STATIC)) {
      return Optional.of("it is an inner class. Make it static");
    }
    return whyHidden(type, context);
  }
}
