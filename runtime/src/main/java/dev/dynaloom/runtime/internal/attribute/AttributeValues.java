package dev.dynaloom.runtime.internal.attribute;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Makes and takes apart the SDK's attribute values. */
public final class AttributeValues {
  /** Newer SDKs can make a value without a builder, in half the time. 2.36.2 cannot. */
  private static final boolean DIRECT = hasDirectFactories();

  public static final AttributeValue NULL = AttributeValue.fromNul(true);

  private static final AttributeValue TRUE = AttributeValue.fromBool(true);
  private static final AttributeValue FALSE = AttributeValue.fromBool(false);

  private AttributeValues() {}

  private static boolean hasDirectFactories() {
    try {
      AttributeValue.createS("");
      AttributeValue.createN("0");
      AttributeValue.createL(List.of());
      AttributeValue.createM(Map.of());
      return true;
    } catch (NoSuchMethodError olderSdk) {
      return false;
    }
  }

  public static AttributeValue string(String text) {
    return DIRECT ? AttributeValue.createS(text) : AttributeValue.fromS(text);
  }

  public static AttributeValue number(String digits) {
    return DIRECT ? AttributeValue.createN(digits) : AttributeValue.fromN(digits);
  }

  public static AttributeValue number(long value) {
    return number(Long.toString(value));
  }

  public static AttributeValue bool(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static AttributeValue list(List<AttributeValue> elements) {
    return DIRECT ? AttributeValue.createL(elements) : AttributeValue.fromL(elements);
  }

  public static AttributeValue map(Map<String, AttributeValue> entries) {
    return DIRECT ? AttributeValue.createM(entries) : AttributeValue.fromM(entries);
  }

  /** A whole number attribute of a row; 0 if it is absent. */
  public static long count(Map<String, AttributeValue> row, String attribute) {
    return amount(row, attribute).longValue();
  }

  /** A number attribute of a row; 0 if it is absent. */
  public static BigDecimal amount(Map<String, AttributeValue> row, String attribute) {
    AttributeValue value = row.get(attribute);
    return value == null || value.n() == null ? BigDecimal.ZERO : new BigDecimal(value.n());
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
