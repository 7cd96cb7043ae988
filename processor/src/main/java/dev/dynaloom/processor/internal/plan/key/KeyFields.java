package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Part;
import java.util.List;
import java.util.Optional;

/** How the model's fields look in keys. */
public final class KeyFields {
  private KeyFields() {}

  /** A part in its natural encoding. */
  public static KeyPart.Field part(ItemType item, Part part) {
    Transform transform =
        part.bucket() == null ? Transform.NONE : Transform.valueOf(part.bucket().name());
    Field field = part.field();
    return new KeyPart.Field(
        field.attribute(), type(item, field), Encoding.NATURAL, transform, null);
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
    return new KeyPart.Field(
        part.attribute(), part.type(), Encoding.SORTED, part.transform(), null);
  }

  public static Optional<Field> field(ItemType item, String attribute) {
    return item.fields().stream().filter(field -> field.attribute().equals(attribute)).findFirst();
  }

  public static ScalarType type(ItemType item, Field field) {
    return field.equals(item.ttl())
        ? ScalarType.LONG
        : field.type().keyType().orElse(ScalarType.TEXT);
  }

  public static AttributeType attributeType(ItemType item, Field field) {
    ScalarType type = type(item, field);
    return type.isNumber() && field.numberAsString() ? AttributeType.S : AttributeType.of(type);
  }
}
