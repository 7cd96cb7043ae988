package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A field of a record or class, before its type is understood.
 *
 * @param type as a member of the class being read, so a generic superclass's variables are filled
 *     in
 * @param carriers the elements that may bear its annotations
 * @param overridden the methods that its getter overrides. It inherits our annotations from them,
 *     but not their nullability, which it may narrow.
 */
record Property(
    String name,
    TypeMirror type,
    TypeElement declaredIn,
    List<Element> carriers,
    List<Element> overridden,
    Field.Access getter,
    Field.@Nullable Access setter) {

  /** The compiler repeats a record component's annotation on several elements: one is enough. */
  Optional<Mirror> annotation(String simpleName) {
    return Stream.concat(carriers.stream(), overridden.stream())
        .flatMap(carrier -> Mirror.find(carrier, simpleName).stream())
        .findFirst();
  }

  boolean has(String annotation) {
    return annotation(annotation).isPresent();
  }

  Field.Presence presence() {
    if (Classes.is(type, Optional.class) && !Classes.arguments(type).isEmpty()) {
      return Field.Presence.OPTIONAL;
    }
    boolean nullable =
        getter.wrapsNull()
            || isNullable(type)
            || carriers.stream()
                .anyMatch(
                    carrier ->
                        Mirror.anyNamed(carrier.getAnnotationMirrors(), "Nullable")
                            || isNullable(
                                carrier instanceof ExecutableElement method
                                    ? method.getReturnType()
                                    : carrier.asType()));
    return nullable ? Field.Presence.NULLABLE : Field.Presence.REQUIRED;
  }

  /** The type without the {@code Optional} around it. */
  TypeMirror valueType() {
    return presence() == Field.Presence.OPTIONAL ? Classes.arguments(type).get(0) : type;
  }

  /** The field's type as this property holds it, boxed or not; empty if it holds another type. */
  Optional<FieldType> typeLike(Field field) {
    FieldType like =
        field.type() instanceof FieldType.ScalarOf scalar
            ? scalar.asPrimitive(valueType().getKind().isPrimitive())
            : field.type();
    return Classes.javaType(valueType()).filter(like.javaType()::equals).map(same -> like);
  }

  Property withSetter(Field.@Nullable Access other) {
    return new Property(name, type, declaredIn, carriers, overridden, getter, other);
  }

  /**
   * In {@code @Nullable byte[]} a type-use annotation lands on {@code byte}, but means the array.
   */
  static boolean isNullable(TypeMirror type) {
    return Mirror.anyNamed(type.getAnnotationMirrors(), "Nullable")
        || (type.getKind() == TypeKind.ARRAY && isNullable(((ArrayType) type).getComponentType()));
  }
}
