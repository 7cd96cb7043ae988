package dev.dynaloom.testsupport;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Draws attribute values, many of them awkward, of every type that DynamoDB has. */
public record RandomValues(Random random) {
  private static final List<String> PIECES =
      List.of(
          "a",
          "b",
          "S",
          "Items",
          "a long piece of text",
          "\"",
          "\\",
          "/",
          "\n",
          "\0",
          "\u007f",
          "{\"S\":\"",
          "}",
          ":",
          ",",
          " ",
          "\u0080",
          "é",
          "\u07ff",
          "\u0800",
          "語",
          "\ud7ff",
          "\uffff",
          "😀",
          "\udbff\udfff");

  /** Texts at the edges of what each type of number takes. */
  public static final List<String> NUMBERS =
      List.of(
          "0",
          "-0",
          "-0.00",
          "007",
          "+5",
          "5.",
          ".5",
          "-.5",
          "1.50",
          "1E+3",
          "1e-2",
          "",
          "-",
          ".",
          "1.2.3",
          "1-",
          "x",
          "٣",
          " 1",
          "2147483647",
          "2147483648",
          "-2147483648",
          "-2147483649",
          "999999999999999999",
          "9223372036854775807",
          "9223372036854775808",
          "-9223372036854775808",
          "99999999999999999.9",
          "0.000000000000000001",
          "12345678901234567890123456789012345678");

  public <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public <T> List<T> some(Supplier<T> each) {
    return Stream.generate(each).limit(random.nextInt(4)).toList();
  }

  public String text() {
    return String.join("", some(() -> oneOf(PIECES)));
  }

  /** The text of an N, which need not be a number. */
  public String number() {
    return random.nextBoolean()
        ? oneOf(NUMBERS)
        : Long.toString(random.nextLong() >> random.nextInt(64));
  }

  public SdkBytes bytes() {
    byte[] bytes = new byte[random.nextInt(8)];
    random.nextBytes(bytes);
    return SdkBytes.fromByteArray(bytes);
  }

  /** A map with at most so many lists and maps inside each other. */
  public Map<String, AttributeValue> map(int depth) {
    Map<String, AttributeValue> map = new LinkedHashMap<>();
    some(this::text).forEach(name -> map.put(name, value(depth)));
    return map;
  }

  public AttributeValue value(int depth) {
    return switch (random.nextInt(depth > 0 ? 12 : 9)) {
      case 0 -> AttributeValue.fromS(text());
      case 1 -> AttributeValue.fromS(random.nextBoolean() ? number() : text() + '\ud800');
      case 2 -> AttributeValue.fromN(number());
      case 3 -> AttributeValue.fromB(bytes());
      case 4 -> AttributeValue.fromBool(random.nextBoolean());
      case 5 -> AttributeValue.fromNul(true);
      case 6 -> AttributeValue.fromSs(some(this::text));
      case 7 -> AttributeValue.fromNs(some(this::number));
      case 8 -> AttributeValue.fromBs(some(this::bytes));
      case 9 -> AttributeValue.fromL(some(() -> value(depth - 1)));
      default -> AttributeValue.fromM(map(depth - 1));
    };
  }
}
