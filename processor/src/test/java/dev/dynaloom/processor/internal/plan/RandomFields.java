package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.internal.key.Times;
import dev.dynaloom.testsupport.RandomValues;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Draws the fields of records, and stored values for them of which a few do not fit. */
final class RandomFields {
  /** What a model's source must also have. */
  final StringBuilder declarations =
      new StringBuilder(
          """
          enum Colour { RED, GREEN }
          record Code(String text) { Code { if (text.startsWith("b")) throw new IllegalStateException("no b"); } }
          sealed interface Shape { record Dot(int x, int y) implements Shape {} record Ring(long r, String s) implements Shape {} }
          """);

  /** One stored value in so many is odd. */
  int oddity = 1;

  private final Random random;
  private final RandomValues values;
  private int records;

  /** A Java type, or a list of components, with a source of its usual stored values. */
  record Typed(String source, Supplier<AttributeValue> usual) {}

  RandomFields(Random random) {
    this.random = random;
    this.values = new RandomValues(random);
  }

  /** Components, whose values are a map. */
  Typed components(int count, int depth) {
    List<Typed> fields = IntStream.range(0, count).mapToObj(i -> field(depth)).toList();
    return new Typed(
        IntStream.range(0, count)
            .mapToObj(i -> fields.get(i).source() + " f" + i)
            .collect(Collectors.joining(", ")),
        () -> {
          Map<String, AttributeValue> stored =
              new LinkedHashMap<>(isOdd() || random.nextInt(5) == 0 ? values.map(2) : Map.of());
          for (int i = 0; i < count; i++) {
            if (!isOdd()) {
              stored.put("f" + i, stored(fields.get(i)));
            }
          }
          return AttributeValue.fromM(stored);
        });
  }

  boolean isOdd() {
    return random.nextInt(oddity) == 0;
  }

  private Typed field(int depth) {
    Typed type =
        random.nextInt(8) == 0 ? new Typed("@Default(\"7\") Long", () -> whole(64)) : type(depth);
    boolean optional = !type.source().startsWith("@") && random.nextInt(3) == 0;
    return optional
        ? new Typed(
            "Optional<" + type.source() + ">",
            () -> random.nextInt(4) == 0 ? AttributeValue.fromNul(true) : type.usual().get())
        : type;
  }

  private AttributeValue stored(Typed type) {
    return isOdd() ? values.value(2) : type.usual().get();
  }

  private Typed type(int depth) {
    return switch (random.nextInt(depth > 0 ? 19 : 12)) {
      case 0, 1 -> new Typed("String", () -> AttributeValue.fromS(values.text()));
      case 2 -> new Typed("Integer", () -> whole(32));
      case 3 -> new Typed("Long", () -> whole(64));
      case 4 -> new Typed("BigDecimal", this::decimal);
      case 5 -> new Typed("Instant", this::instant);
      case 6 -> new Typed("Boolean", () -> AttributeValue.fromBool(random.nextBoolean()));
      case 7 ->
          new Typed(
              "Colour",
              () -> AttributeValue.fromS(isOdd() ? "RES" : values.oneOf(List.of("RED", "GREEN"))));
      case 8 -> new Typed("byte[]", () -> AttributeValue.fromB(values.bytes()));
      case 9 -> new Typed("Double", this::decimal);
      case 10 -> new Typed("Code", () -> AttributeValue.fromS(isOdd() ? "b" : "a" + values.text()));
      case 11 -> new Typed("Set<String>", () -> AttributeValue.fromSs(values.some(values::text)));
      case 12 -> listOf(type(depth - 1));
      case 13 -> mapOf(type(depth - 1));
      case 14 ->
          new Typed(
              "Shape",
              () ->
                  AttributeValue.fromM(
                      Map.of(
                          "_type", AttributeValue.fromS("Dot"), "x", whole(32), "y", whole(32))));
      case 15, 16 -> record(depth - 1);
      default -> listOf(record(depth - 1));
    };
  }

  private Typed record(int depth) {
    Typed components = components(2 + random.nextInt(4), depth);
    String name = "Part" + records++;
    declarations
        .append("record ")
        .append(name)
        .append('(')
        .append(components.source())
        .append(") {}\n");
    return new Typed(name, components.usual());
  }

  private Typed listOf(Typed element) {
    return new Typed(
        "List<" + element.source() + ">",
        () -> AttributeValue.fromL(values.some(() -> stored(element))));
  }

  private Typed mapOf(Typed value) {
    return new Typed(
        "Map<String, " + value.source() + ">",
        () -> {
          Map<String, AttributeValue> entries = new LinkedHashMap<>();
          values.some(values::text).forEach(key -> entries.put(key, stored(value)));
          return AttributeValue.fromM(entries);
        });
  }

  private AttributeValue whole(int bits) {
    return AttributeValue.fromN(
        isOdd()
            ? values.number()
            : Long.toString(random.nextLong() >> (Long.SIZE - 1 - random.nextInt(bits))));
  }

  private AttributeValue decimal() {
    String fraction =
        random.nextBoolean() ? "" : "." + "0".repeat(random.nextInt(3)) + random.nextInt(1000);
    return AttributeValue.fromN(whole(64).n() + fraction);
  }

  private AttributeValue instant() {
    Instant instant =
        Instant.ofEpochSecond(
            random.nextLong() >> 26, random.nextBoolean() ? 0 : random.nextInt(1_000_000_000));
    StringBuilder text =
        new StringBuilder(random.nextInt(4) == 0 ? instant.toString() : Times.format(instant));
    if (isOdd()) {
      text.setCharAt(random.nextInt(text.length()), values.oneOf(List.of('9', '0', ':', 'é')));
    }
    return AttributeValue.fromS(text.toString());
  }
}
