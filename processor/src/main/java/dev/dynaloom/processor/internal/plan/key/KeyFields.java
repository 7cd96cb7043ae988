package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.Modifiers;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the model's fields look in keys. */
public final class KeyFields {
  private KeyFields() {}

  /** A part in its natural encoding. */
  public static KeyPart.Field part(ItemType item, Part part) {
    Field field = part.field();
    Modifiers modifiers =
        new Modifiers(
            part.has(Part.Function.ORDINAL) ? declaredOrder(field) : List.of(),
            part.prefix(),
            part.has(Part.Function.DESC),
            part.has(Part.Function.EACH));
    return new KeyPart.Field(
        field.attribute(), type(item, field), Encoding.NATURAL, part.transform(), null, modifiers);
  }

  public static List<KeyPart.Field> parts(ItemType item, List<Part> parts) {
    return parts.stream().map(part -> part(item, part)).toList();
  }

  public static List<KeyPart.Field> fields(ItemType item, List<Field> fields) {
    return fields.stream().map(field -> part(item, Part.of(field))).toList();
  }

  public static List<String> attributes(List<Field> fields) {
    return fields.stream().map(Field::attribute).toList();
  }

  public static List<String> names(List<KeyPart.Field> parts) {
    return parts.stream().map(KeyPart.Field::name).toList();
  }

  public static KeyPart.Field sorted(KeyPart.Field part) {
    return part.withEncoding(Encoding.SORTED);
  }

  /**
   * A locked part as it can go on being written, or null if it cannot. An {@code ordinal} keeps its
   * locked positions, and takes the constants that are new after them.
   */
  public static KeyPart.@Nullable Field withNewConstants(ItemType item, KeyPart.Field locked) {
    if (!locked.modifiers().isOrdinal()) {
      return locked;
    }
    List<String> declared =
        field(item, locked.attribute()).map(KeyFields::declaredOrder).orElse(List.of());
    List<String> order =
        Stream.concat(locked.modifiers().order().stream(), declared.stream()).distinct().toList();
    return declared.isEmpty() ? null : locked.withModifiers(locked.modifiers().withOrder(order));
  }

  private static List<String> declaredOrder(Field field) {
    return field.type().stored() instanceof FieldType.EnumOf type ? type.declared() : List.of();
  }

  /** The fields that a row stores, and so all that a leaving key can be made of. */
  public static Stream<Field> stored(ItemType item) {
    return Stream.concat(item.fields().stream(), item.sources().stream());
  }

  public static Optional<Field> field(ItemType item, String attribute) {
    return stored(item).filter(field -> field.attribute().equals(attribute)).findFirst();
  }

  public static ScalarType type(ItemType item, Field field) {
    return field.equals(item.ttl())
        ? ScalarType.LONG
        : field.member().type().keyType().orElse(ScalarType.TEXT);
  }

  public static AttributeType attributeType(ItemType item, Field field) {
    ScalarType type = type(item, field);
    return type.isNumber() && field.numberAsString() ? AttributeType.S : AttributeType.of(type);
  }
}
