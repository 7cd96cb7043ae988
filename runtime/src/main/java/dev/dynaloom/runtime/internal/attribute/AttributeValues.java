package dev.dynaloom.runtime.internal.attribute;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Makes and takes apart the SDK's attribute values. */
public final class AttributeValues {
  private AttributeValues() {}

  public static AttributeValue string(String text) {
    return AttributeValue.fromS(text);
  }

  public static AttributeValue number(String digits) {
    return AttributeValue.fromN(digits);
  }

  public static AttributeValue number(long value) {
    return number(Long.toString(value));
  }

  /** A whole number attribute of a row; 0 if it is absent. */
  public static long count(Map<String, AttributeValue> row, String attribute) {
    AttributeValue value = row.get(attribute);
    return value == null || value.n() == null ? 0 : new BigDecimal(value.n()).longValue();
  }

  /** The elements of a list or a set; none for any other value. */
  public static List<AttributeValue> elements(AttributeValue value) {
    return switch (value.type()) {
      case L -> value.l();
      case SS -> value.ss().stream().map(AttributeValues::string).toList();
      case NS -> value.ns().stream().map(AttributeValues::number).toList();
      case BS -> value.bs().stream().map(AttributeValue::fromB).toList();
      default -> List.of();
    };
  }

  /** A set of strings, numbers or bytes; null if there are none, as DynamoDB has no empty set. */
  public static @Nullable AttributeValue setOf(Collection<AttributeValue> elements) {
    if (elements.isEmpty()) {
      return null;
    }
    return switch (elements.iterator().next().type()) {
      case S -> AttributeValue.fromSs(elements.stream().map(AttributeValue::s).toList());
      case N -> AttributeValue.fromNs(elements.stream().map(AttributeValue::n).toList());
      default -> AttributeValue.fromBs(elements.stream().map(AttributeValue::b).toList());
    };
  }
}
