package dev.dynaloom.processor.internal.generate;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.dynaloom.processor.internal.model.ClassRef;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.JavaType;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The types that generated code mentions. They are named, so that the compiler needs no SDK. */
final class Types {
  static final ClassName ATTRIBUTE_VALUE =
      ClassName.get("software.amazon.awssdk.services.dynamodb.model", "AttributeValue");

  /** A stored item. */
  static final TypeName ITEM = generic(Map.class, ClassName.get(String.class), ATTRIBUTE_VALUE);

  static final ClassName SESSION = internal("schema", "Session");
  static final ClassName CODECS = internal("codec", "Codecs");
  static final ClassName STORED_FIELD = internal("codec", "StoredField");
  static final ClassName ATTRIBUTE_MAP = internal("codec", "AttributeMap");
  static final ClassName FIELD_CHANGES = internal("codec", "FieldChanges");

  private static final String RUNTIME = "dev.dynaloom.runtime";

  private Types() {}

  static ClassName runtime(String name, String... nested) {
    return ClassName.get(RUNTIME, name, nested);
  }

  static ClassName internal(String subpackage, String name) {
    return ClassName.get(RUNTIME + ".internal." + subpackage, name);
  }

  static TypeName generic(Class<?> raw, TypeName... arguments) {
    return generic(ClassName.get(raw), arguments);
  }

  static TypeName generic(ClassName raw, TypeName... arguments) {
    return ParameterizedTypeName.get(
        raw, Arrays.stream(arguments).map(TypeName::box).toArray(TypeName[]::new));
  }

  static ClassName of(ClassRef type) {
    List<String> names = type.simpleNames();
    return ClassName.get(
        type.packageName(), names.get(0), names.subList(1, names.size()).toArray(String[]::new));
  }

  static ClassName of(ItemType item) {
    return of(item.javaClass());
  }

  /** The type of a field's value, without any {@code Optional} around it. */
  static TypeName of(Field field) {
    return of(field.type().javaType());
  }

  /** The type of a field as its class declares it. */
  static TypeName declared(Field field) {
    if (field.isOptionalPrimitive()) {
      return ClassName.get(
          "java.util", "Optional" + GeneratedNames.capitalised(of(field).toString()));
    }
    return field.presence() == Field.Presence.OPTIONAL
        ? generic(Optional.class, of(field))
        : of(field);
  }

  static TypeName of(JavaType type) {
    if (type instanceof JavaType.Array array) {
      return ArrayTypeName.of(of(array.component()));
    }
    if (type instanceof JavaType.Declared declared) {
      return declared.arguments().isEmpty()
          ? of(declared.javaClass())
          : generic(
              of(declared.javaClass()),
              declared.arguments().stream().map(Types::of).toArray(TypeName[]::new));
    }
    return primitive(((JavaType.Primitive) type).keyword());
  }

  /** A collection that a method only reads. */
  static TypeName collectionOf(TypeName element) {
    return generic(Collection.class, WildcardTypeName.subtypeOf(element.box()));
  }

  private static TypeName primitive(String keyword) {
    return switch (keyword) {
      case "boolean" -> TypeName.BOOLEAN;
      case "byte" -> TypeName.BYTE;
      case "short" -> TypeName.SHORT;
      case "int" -> TypeName.INT;
      case "long" -> TypeName.LONG;
      case "char" -> TypeName.CHAR;
      case "float" -> TypeName.FLOAT;
      case "double" -> TypeName.DOUBLE;
      default -> throw new IllegalArgumentException(keyword + " is not a primitive type");
    };
  }
}
