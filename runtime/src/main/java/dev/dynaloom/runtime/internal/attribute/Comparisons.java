package dev.dynaloom.runtime.internal.attribute;

import dev.dynaloom.internal.key.Text;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Compares attribute values as DynamoDB does: numbers by value, and sets in any order. */
public final class Comparisons {
  private Comparisons() {}

  public static boolean same(@Nullable AttributeValue left, @Nullable AttributeValue right) {
    if (left == null || right == null) {
      return left == null && right == null;
    }
    return left.equals(right) || canonical(left).equals(canonical(right));
  }

  /** The order of two strings, numbers or byte strings; empty for any other pair. */
  public static OptionalInt order(AttributeValue left, AttributeValue right) {
    if (left.type() != right.type()) {
      return OptionalInt.empty();
    }
    return switch (left.type()) {
      case S -> OptionalInt.of(Text.compare(left.s(), right.s()));
      case N -> OptionalInt.of(new BigDecimal(left.n()).compareTo(new BigDecimal(right.n())));
      case B ->
          OptionalInt.of(
              Arrays.compareUnsigned(left.b().asByteArrayUnsafe(), right.b().asByteArrayUnsafe()));
      default -> OptionalInt.empty();
    };
  }

  /** A text that two values share exactly if they are the same. */
  public static String canonical(AttributeValue value) {
    String content =
        switch (value.type()) {
          case N -> new BigDecimal(value.n()).stripTrailingZeros().toString();
          case L -> value.l().stream().map(Comparisons::canonical).collect(Collectors.joining());
          case M -> canonical(value.m());
          case SS, NS, BS ->
              AttributeValues.elements(value).stream()
                  .map(Comparisons::canonical)
                  .sorted()
                  .collect(Collectors.joining());
          default -> String.valueOf(SdkForm.INSTANCE.text(value));
        };
    return value.type().name() + delimited(content);
  }

  public static String canonical(Map<String, AttributeValue> item) {
    StringBuilder text = new StringBuilder();
    new TreeMap<>(item)
        .forEach((name, value) -> text.append(delimited(name)).append(canonical(value)));
    return text.toString();
  }

  private static String delimited(String content) {
    return content.length() + ":" + content;
  }
}
