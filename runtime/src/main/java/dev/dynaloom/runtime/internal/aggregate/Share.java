package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.layout.AggregateLayout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.schema.Binding;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What one item adds to one group.
 *
 * @param numbers those of its figures' attributes that the item has, without trailing zeros
 */
record Share(RowKey group, Map<String, BigDecimal> numbers) {
  private static final Set<AttributeValue.Type> NUMBERS =
      EnumSet.of(AttributeValue.Type.N, AttributeValue.Type.S, AttributeValue.Type.NUL);
  private static final Set<AttributeValue.Type> SCALARS =
      EnumSet.of(
          AttributeValue.Type.N,
          AttributeValue.Type.S,
          AttributeValue.Type.NUL,
          AttributeValue.Type.B,
          AttributeValue.Type.BOOL);

  /**
   * Returns null if the value is in no group.
   *
   * @throws KeyException if its group can have no key, or a figure's attribute holds no number
   */
  static @Nullable Share of(
      AggregateLayout aggregate, Binding binding, Map<String, AttributeValue> value) {
    RowKey group =
        GroupIndexKeys.groupOf(
            binding.rows().keys(), aggregate, name -> text(value, name, SCALARS));
    if (group == null) {
      return null;
    }
    Map<String, BigDecimal> numbers = new HashMap<>();
    for (List<String> attributes : List.of(aggregate.summed(), aggregate.extremes())) {
      for (String attribute : attributes) {
        String text = text(value, attribute, NUMBERS);
        if (text != null) {
          numbers.put(
              attribute, new BigDecimal(ScalarType.DECIMAL.canonical(text)).stripTrailingZeros());
        }
      }
    }
    return new Share(group, numbers);
  }

  /** Another program's list would otherwise pass for the empty text, and its bytes for digits. */
  private static @Nullable String text(
      Map<String, AttributeValue> value, String name, Set<AttributeValue.Type> types) {
    AttributeValue attribute = value.get(name);
    if (attribute != null && !types.contains(attribute.type())) {
      throw new KeyException(name + " is stored as " + attribute.type());
    }
    return attribute == null ? null : SdkForm.INSTANCE.text(attribute);
  }

  /** Reads what {@link #stored} wrote. */
  static Share read(AttributeValue stored) {
    List<AttributeValue> parts = stored.l();
    Map<String, BigDecimal> numbers = new HashMap<>();
    parts
        .get(0)
        .m()
        .forEach(
            (name, number) -> numbers.put(name, new BigDecimal(number.n()).stripTrailingZeros()));
    return new Share(RowKey.of(parts.stream().skip(1).map(AttributeValue::s).toList()), numbers);
  }

  /** A list of the numbers as a map, then the group's key. */
  AttributeValue stored() {
    Map<String, AttributeValue> stored = new HashMap<>();
    numbers.forEach(
        (name, number) -> stored.put(name, AttributeValues.number(number.toPlainString())));
    List<AttributeValue> parts = new ArrayList<>(List.of(AttributeValues.map(stored)));
    group.texts().forEach(text -> parts.add(AttributeValues.string(text)));
    return AttributeValues.list(parts);
  }
}
