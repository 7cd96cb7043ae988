package dev.dynaloom.processor.internal.plan.key;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyBuilder;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.Modifiers;
import dev.dynaloom.internal.layout.Placement;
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
        field.attribute(),
        item.keyTypeOf(field),
        Encoding.NATURAL,
        part.transform(),
        null,
        modifiers);
  }

  public static List<KeyPart.Field> parts(ItemType item, List<Part> parts) {
    return parts.stream().map(part -> part(item, part)).toList();
  }

  public static List<KeyPart.Field> fields(ItemType item, List<Field> fields) {
    return fields.stream().map(field -> part(item, Part.of(field))).toList();
  }

  /** Whether these parts begin with the item's tenant, so that its keys for them lie under that. */
  public static boolean beginWithTenant(ItemType item, List<KeyPart.Field> parts) {
    return item.tenant() != null
        && !parts.isEmpty()
        && parts.get(0).name().equals(item.tenant().attribute());
  }

  /**
   * Begins a partition key: the labels, then the parts. A tenant that leads those comes first of
   * all.
   */
  public static KeyBuilder partition(
      char separator, ItemType item, List<KeyPart.Field> parts, String... labels) {
    return beginWithTenant(item, parts)
        ? KeyBuilder.partitionOf(parts.get(0), separator, labels)
            .fields(parts.subList(1, parts.size()))
        : KeyBuilder.partition(separator, labels).fields(parts);
  }

  /** A node's own keys, {@code User#{id}} in both. The sort key does not repeat a tenant. */
  public static Placement node(char separator, ItemType item) {
    List<KeyPart.Field> id = fields(item, item.ids());
    return Placement.inTable(
        partition(separator, item, id, item.typeName()).build(),
        new KeyBuilder(separator, item.typeName()).fields(withinTenant(item, id)).build());
  }

  /** A node's id for a key whose tenant is known. The tenant's own row has no other part. */
  public static List<KeyPart.Field> withinTenant(ItemType item, List<KeyPart.Field> id) {
    return id.size() > 1 && beginWithTenant(item, id) ? id.subList(1, id.size()) : id;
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
}
