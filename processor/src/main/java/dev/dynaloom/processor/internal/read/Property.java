package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import java.util.List;
import java.util.Objects;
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
 * @param bean null unless it is read by the Enhanced Client's rules
 */
record Property(
    String name,
    TypeMirror type,
    TypeElement declaredIn,
    List<Element> carriers,
    List<Element> overridden,
    Field.Access getter,
    @Nullable OfBean bean) {

  /**
   * What only a bean's property has.
   *
   * @param member the field or method at which it is reported
   * @param annotations those of its getter, then those of its setter
   * @param initial what the source says that a new bean has: a constant, {@link Mirror#UNKNOWN} for
   *     anything else, or null if it says nothing
   * @param isId whether its keys make it part of the id
   */
  record OfBean(
      String attribute,
      String member,
      List<Mirror> annotations,
      @Nullable Object initial,
      boolean isId) {}

  /** What makes a bean's property one that every row has. */
  private static final List<String> REQUIRING =
      List.of("Id", "TenantField", "From", "To", "Via", "Default");

  /** The compiler repeats a record component's annotation on several elements: one is enough. */
  Optional<Mirror> annotation(String simpleName) {
    return Stream.concat(carriers.stream(), overridden.stream())
        .flatMap(carrier -> Mirror.find(carrier, simpleName).stream())
        .findFirst();
  }

  /** One of the Enhanced Client's annotations, if this is a bean's property that has it. */
  Optional<Mirror> enhanced(String simpleName) {
    // Only epoch seconds expire, so that is what the converter of a @Ttl gives.
    return simpleName.equals("DynamoDbConvertedBy") && has("Ttl")
        ? Optional.empty()
        : allEnhanced(simpleName).stream().findFirst();
  }

  List<Mirror> allEnhanced(String simpleName) {
    return bean == null ? List.of() : Enhanced.named(bean.annotations(), simpleName);
  }

  /** The field or method at which it is reported. */
  String member() {
    if (bean != null) {
      return bean.member();
    }
    return carriers.stream().allMatch(ExecutableElement.class::isInstance) ? getter.name() : name;
  }

  /** Whether it has one of our annotations, or the Enhanced Client's that means the same. */
  boolean has(String annotation) {
    if (annotation.equals("Version") && enhanced(Enhanced.VERSION).isPresent()) {
      return true;
    }
    return annotation(annotation).isPresent();
  }

  Field.Presence presence() {
    if (Classes.is(type, Optional.class) && !Classes.arguments(type).isEmpty()) {
      return Field.Presence.OPTIONAL;
    }
    if (bean != null) {
      return type.getKind().isPrimitive() || isInEveryRow()
          ? Field.Presence.REQUIRED
          : Field.Presence.NULLABLE;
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

  /** The same for a property that is stored as that type, which a converter may have chosen. */
  Field.Presence presenceAs(FieldType stored) {
    return Classes.isOptionalPrimitive(type) && stored instanceof FieldType.ScalarOf
        ? Field.Presence.OPTIONAL
        : presence();
  }

  /** The type without the {@code Optional} around it. */
  TypeMirror valueType() {
    return presence() == Field.Presence.OPTIONAL ? Classes.arguments(type).get(0) : type;
  }

  /** The field's type as this property holds it, boxed or not; empty if it holds another type. */
  Optional<FieldType> typeLike(Field field) {
    if (Classes.isOptionalPrimitive(type) && field.type() instanceof FieldType.ScalarOf scalar) {
      boolean same = Classes.show(type).equalsIgnoreCase("Optional" + scalar.scalar());
      return same ? Optional.of(scalar.asPrimitive(true)) : Optional.empty();
    }
    FieldType like =
        field.type() instanceof FieldType.ScalarOf scalar
            ? scalar.asPrimitive(valueType().getKind().isPrimitive())
            : field.type();
    return Classes.javaType(valueType()).filter(like.javaType()::equals).map(same -> like);
  }

  /** Whether it is a bean's primitive that a row may lack, though Java always has a value. */
  boolean hasInitialValue() {
    return bean != null && type.getKind().isPrimitive() && !isInEveryRow();
  }

  /** Whether that value is computed, so that no default can stand for it. */
  boolean computesInitialValue() {
    return bean != null
        && Mirror.UNKNOWN.equals(bean.initial())
        && hasInitialValue()
        && !has("Version");
  }

  private boolean isInEveryRow() {
    return (bean != null && bean.isId()) || REQUIRING.stream().anyMatch(this::has);
  }

  /** This bean's property as part of an id that no {@code @Id} states. */
  Property asId() {
    OfBean old = Objects.requireNonNull(bean);
    OfBean id = new OfBean(old.attribute(), old.member(), old.annotations(), old.initial(), true);
    return new Property(name, type, declaredIn, carriers, overridden, getter, id);
  }

  /**
   * In {@code @Nullable byte[]} a type-use annotation lands on {@code byte}, but means the array.
   */
  static boolean isNullable(TypeMirror type) {
    return Mirror.anyNamed(type.getAnnotationMirrors(), "Nullable")
        || (type.getKind() == TypeKind.ARRAY && isNullable(((ArrayType) type).getComponentType()));
  }
}
