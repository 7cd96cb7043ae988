package dev.dynaloom.testsupport.check;

import static dev.dynaloom.testsupport.check.Rules.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The rules for attribute values. Sizes are worked out here, apart from the code under test. */
final class Values {
  static final int MAX_ITEM_BYTES = 400 * 1024;

  /** The leaf counts as a level, so it may lie in 31 lists and maps. */
  static final int MAX_DEPTH = 32;

  private Values() {}

  static void check(Map<String, AttributeValue> values) {
    check(values, 1);
  }

  private static void check(Map<String, AttributeValue> values, int depth) {
    values.keySet().forEach(Values::checkName);
    values.values().forEach(value -> check(value, depth));
  }

  static void checkName(String name) {
    require(!name.isEmpty(), "an attribute's name is empty");
    require(size(name) < 64 * 1024, "an attribute's name has 64 KB or more");
  }

  private static void check(AttributeValue value, int depth) {
    require(
        depth < MAX_DEPTH || !(value.hasL() || value.hasM()),
        "a value has more than 31 lists and maps inside each other");
    require(
        value.type() != null && value.type() != AttributeValue.Type.UNKNOWN_TO_SDK_VERSION,
        "a value must have exactly one type");
    switch (value.type()) {
      case N -> checkNumber(value.n());
      case NUL -> require(value.nul(), "NULL must be true");
      case SS -> checkSet(value.ss());
      case BS -> checkSet(value.bs());
      case NS -> {
        value.ns().forEach(Values::checkNumber);
        checkSet(value.ns().stream().map(Values::number).toList());
      }
      case L -> value.l().forEach(element -> check(element, depth + 1));
      case M -> check(value.m(), depth + 1);
      default -> {}
    }
  }

  private static void checkSet(List<?> members) {
    require(!members.isEmpty(), "a set is empty");
    require(new HashSet<>(members).size() == members.size(), "a set has duplicate members");
  }

  private static void checkNumber(String text) {
    BigDecimal number = number(text);
    require(number.precision() <= 38, text + " has more than 38 significant digits");
    int exponent = number.precision() - number.scale() - 1;
    require(exponent >= -130 && exponent <= 125, text + " is out of range");
  }

  private static BigDecimal number(String text) {
    require(
        text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,9})?"), text + " is not a number");
    return new BigDecimal(text).stripTrailingZeros();
  }

  /** Orders two scalars of one type. */
  static int compare(AttributeValue left, AttributeValue right) {
    return left.n() != null
        ? number(left.n()).compareTo(number(right.n()))
        : Arrays.compareUnsigned(bytes(left), bytes(right));
  }

  static boolean startsWith(AttributeValue value, AttributeValue prefix) {
    int mismatch = Arrays.mismatch(bytes(value), bytes(prefix));
    return mismatch < 0 || mismatch == bytes(prefix).length;
  }

  private static byte[] bytes(AttributeValue value) {
    return value.b() != null
        ? value.b().asByteArrayUnsafe()
        : String.valueOf(value.s()).getBytes(UTF_8);
  }

  static int size(Map<String, AttributeValue> item) {
    return item.entrySet().stream()
        .mapToInt(entry -> size(entry.getKey()) + size(entry.getValue()))
        .sum();
  }

  static int size(AttributeValue value) {
    return switch (value.type()) {
      case S, B -> bytes(value).length;
      case N -> numberSize(value.n());
      case SS -> value.ss().stream().mapToInt(Values::size).sum();
      case NS -> value.ns().stream().mapToInt(Values::numberSize).sum();
      case BS -> value.bs().stream().mapToInt(member -> member.asByteArrayUnsafe().length).sum();
      case L -> 3 + value.l().size() + value.l().stream().mapToInt(Values::size).sum();
      case M -> 3 + value.m().size() + size(value.m());
      default -> 1;
    };
  }

  static int size(String text) {
    return text.getBytes(UTF_8).length;
  }

  /** Digits are stored in pairs, and no pair spans the decimal point. */
  private static int numberSize(String text) {
    BigDecimal number = number(text);
    if (number.signum() == 0) {
      return 1;
    }
    int fraction = Math.max(0, Math.min(number.precision(), number.scale()));
    int whole = number.precision() - fraction;
    return 1 + (whole + 1) / 2 + (fraction + 1) / 2 + (number.signum() < 0 ? 1 : 0);
  }
}
