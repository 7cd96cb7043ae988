package dev.dynaloom.cli.internal.transfer;

import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.codec.StoredField;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Makes what a line gives into a value's stored form, and refuses whatever would be dropped on the
 * way.
 */
final class GivenValue {
  /** One of these lets the application's class be made without a field that the table fills in. */
  private static final List<AttributeValue> PLACEHOLDERS =
      List.of(
          AttributeValues.number(0),
          AttributeValues.string(Instant.EPOCH.toString()),
          AttributeValues.bool(false));

  private GivenValue() {}

  /** Throws {@link IllegalArgumentException}, with the path of the field. */
  static Map<String, AttributeValue> stored(ValueType type, Map<String, AttributeValue> given) {
    try {
      return checked(type, given);
    } catch (IllegalArgumentException e) {
      // The runtime's advice is for a stored row, where it is the model that has to give way.
      throw new IllegalArgumentException(
          type.withFieldName(
              String.valueOf(e.getMessage()).replaceFirst("\\. Make the field @Nullable.*", "")),
          e);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(type.name() + " refuses it: " + e, e);
    }
  }

  private static Map<String, AttributeValue> checked(
      ValueType type, Map<String, AttributeValue> given) {
    Map<String, AttributeValue> whole = new HashMap<>(given);
    Map<String, AttributeValue> placeholders = new HashMap<>();
    Map<String, AttributeValue> stored = new HashMap<>();
    try {
      stored.putAll(type.rewritten(whole));
    } catch (RuntimeException perhapsIncomplete) {
      // Only now, since the application's class may object to a placeholder where it takes absence.
      placeholders.putAll(placeholders(type, given));
      whole.putAll(placeholders);
      stored.putAll(type.rewritten(whole));
    }
    requireNothingUnknown("", type.binding().mapping().keepUnknown(whole, stored), stored);
    String expiry = type.layout().ttl();
    if (expiry != null
        && isGiven(given, expiry)
        && Objects.requireNonNull(given.get(expiry)).n() == null) {
      // A read takes any other expiry for none, as DynamoDB does.
      throw new IllegalArgumentException(expiry + ": expected a time in epoch seconds");
    }
    placeholders.keySet().stream()
        .filter(name -> !name.equals(type.layout().version()))
        .forEach(stored::remove);
    return stored;
  }

  private static Map<String, AttributeValue> placeholders(
      ValueType type, Map<String, AttributeValue> given) {
    TypeLayout layout = type.layout();
    Stream<String> own =
        Stream.of(
                TypeLayout.Trait.VERSION, TypeLayout.Trait.CREATED_AT, TypeLayout.Trait.UPDATED_AT)
            .flatMap(trait -> layout.having(trait).stream());
    Stream<String> copies =
        layout.references().stream()
            .flatMap(reference -> reference.copies().stream())
            .map(Reference.Copy::attribute);
    Map<String, AttributeValue> placeholders = new HashMap<>();
    Stream.concat(own, copies)
        .filter(name -> !isGiven(given, name))
        .flatMap(name -> type.field(name).stream())
        .forEach(
            field ->
                PLACEHOLDERS.stream()
                    .filter(placeholder -> fits(field, placeholder))
                    .findFirst()
                    .ifPresent(placeholder -> placeholders.put(field.attribute(), placeholder)));
    return placeholders;
  }

  private static boolean fits(StoredField<?> field, AttributeValue placeholder) {
    try {
      field.decode(placeholder);
      return true;
    } catch (IllegalArgumentException otherType) {
      return false;
    }
  }

  private static boolean isGiven(Map<String, AttributeValue> given, String attribute) {
    AttributeValue value = given.get(attribute);
    return value != null && value.type() != AttributeValue.Type.NUL;
  }

  /** The two differ only by the entries of nested records that are no field. */
  private static void requireNothingUnknown(
      String path, Map<String, AttributeValue> withUnknown, Map<String, AttributeValue> stored) {
    withUnknown.forEach(
        (name, entry) -> {
          AttributeValue known = stored.get(name);
          if (known == null) {
            throw new IllegalArgumentException(path + name + ": there is no such field");
          }
          requireNothingUnknown(path + name, entry, known);
        });
  }

  private static void requireNothingUnknown(
      String path, AttributeValue withUnknown, AttributeValue stored) {
    requireNothingUnknown(path + ".", withUnknown.m(), stored.m());
    for (int i = 0; i < stored.l().size(); i++) {
      requireNothingUnknown(path + "[" + i + "]", withUnknown.l().get(i), stored.l().get(i));
    }
  }
}
