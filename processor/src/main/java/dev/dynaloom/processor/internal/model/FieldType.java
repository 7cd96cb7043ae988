package dev.dynaloom.processor.internal.model;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.TextStyle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The type of a field, as a tree that says how it is stored. */
public sealed interface FieldType {
  /** The type as Java source names it. */
  JavaType javaType();

  /** The type that is stored, once all wrappers and converters around it are taken off. */
  default FieldType stored() {
    return this;
  }

  /** Whether the two hold the same values in the same way. A primitive matches its box. */
  default boolean matches(FieldType other) {
    if (this instanceof ScalarOf mine && other instanceof ScalarOf theirs) {
      return mine.scalar() == theirs.scalar();
    }
    return equals(other);
  }

  /** Whether what is {@link #stored} is a scalar that passes {@code test}. */
  default boolean storesScalar(Predicate<Scalar> test) {
    return stored() instanceof ScalarOf type && test.test(type.scalar());
  }

  default boolean storesIsoTime() {
    return stored() instanceof ScalarOf type && type.isIsoTime();
  }

  /** How a key holds a value of this type, if one can. */
  default Optional<ScalarType> keyType() {
    if (stored() instanceof ScalarOf type) {
      return type.scalar().keyType();
    }
    return stored() instanceof EnumOf ? Optional.of(ScalarType.TEXT) : Optional.empty();
  }

  /** A type that is one class of the user's, without type arguments. */
  sealed interface OfClass extends FieldType {
    ClassRef javaClass();

    @Override
    default JavaType javaType() {
      return JavaType.of(javaClass());
    }
  }

  /** A string, number, boolean, time or the like. */
  record ScalarOf(Scalar scalar, boolean primitive, TextStyle style) implements FieldType {
    public ScalarOf(Scalar scalar, boolean primitive) {
      this(scalar, primitive, TextStyle.SORTED);
    }

    public ScalarOf asPrimitive(boolean other) {
      return new ScalarOf(scalar, other, style);
    }

    /** Whether it is a time that is not stored in the form that sorts. */
    public boolean isIsoTime() {
      return style != TextStyle.SORTED && scalar.keyType().filter(ScalarType::isTime).isPresent();
    }

    @Override
    public JavaType javaType() {
      return scalar.javaType(primitive);
    }
  }

  /**
   * An enum, with its constants in the order of their declaration.
   *
   * @param declared their stored names
   * @param javaNames their names in source code
   */
  record EnumOf(ClassRef javaClass, List<String> declared, List<String> javaNames)
      implements OfClass {
    public EnumOf {
      declared = List.copyOf(declared);
      javaNames = List.copyOf(javaNames);
    }

    /** The stored name of a constant; empty if there is none of that name. */
    public Optional<String> storedName(String javaName) {
      return Optional.of(javaNames.indexOf(javaName)).filter(at -> at >= 0).map(declared::get);
    }

    /** The stored names in order, for all that must not depend on how the source orders them. */
    public List<String> constants() {
      return declared.stream().sorted().toList();
    }
  }

  /** A {@code java.util.List}. */
  record ListOf(FieldType element, boolean holdsNull) implements FieldType {
    public ListOf(FieldType element) {
      this(element, false);
    }

    @Override
    public JavaType javaType() {
      return JavaType.of(ClassRef.of(List.class), element.javaType());
    }
  }

  /** A {@code java.util.Set}, whose elements are stored as a scalar or an enum. */
  record SetOf(FieldType element) implements FieldType {
    @Override
    public JavaType javaType() {
      return JavaType.of(ClassRef.of(Set.class), element.javaType());
    }
  }

  /** A {@code java.util.Map}, whose keys are stored as an enum or a scalar other than bytes. */
  record MapOf(FieldType key, FieldType value, boolean holdsNull) implements FieldType {
    public MapOf(FieldType key, FieldType value) {
      this(key, value, false);
    }

    @Override
    public JavaType javaType() {
      return JavaType.of(ClassRef.of(Map.class), key.javaType(), value.javaType());
    }
  }

  /** A record with one required component, stored as that component. */
  record Wrapper(ClassRef javaClass, String component, FieldType inner) implements OfClass {

    @Override
    public FieldType stored() {
      return inner.stored();
    }
  }

  /** A user's type, which {@code new converter()} turns into {@code inner}. */
  record Converted(@Override JavaType javaType, ClassRef converter, FieldType inner)
      implements FieldType {
    @Override
    public FieldType stored() {
      return inner.stored();
    }
  }

  /**
   * A type that the runtime turns into {@code inner}.
   *
   * @param converter the user's class, for {@link Adapter#CONVERTED_BY}
   */
  record Adapted(
      @Override JavaType javaType, Adapter adapter, @Nullable ClassRef converter, FieldType inner)
      implements FieldType {
    @Override
    public FieldType stored() {
      return inner.stored();
    }
  }

  /**
   * A map of fields, which may refer to itself. {@link TableModel#structure} has them.
   *
   * @param padded whether an absent field is stored as NULL, as the Enhanced Client does
   */
  record Nested(ClassRef javaClass, boolean padded) implements OfClass {
    public Nested(ClassRef javaClass) {
      this(javaClass, false);
    }
  }

  /** A sealed type, stored as the fields of one of its variants and that variant's tag. */
  record Sealed(ClassRef javaClass, List<Variant> variants) implements OfClass {
    public Sealed {
      variants = List.copyOf(variants);
    }
  }

  /** A concrete type under a sealed one. {@link TableModel#structure} has its fields, if any. */
  record Variant(String tag, ClassRef javaClass) {}
}
