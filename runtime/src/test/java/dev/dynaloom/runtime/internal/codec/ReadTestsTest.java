package dev.dynaloom.runtime.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromBool;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import dev.dynaloom.Converter;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.Operand;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.expression.ExprText;
import dev.dynaloom.runtime.internal.expression.Placeholders;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;

/**
 * Each condition on each way to store some values, against Java's own comparison of what is read.
 */
@EngineTest
class ReadTestsTest {
  private static final String LOWER = "a23e4567-e89b-12d3-a456-426614174000";
  private static final String UPPER = LOWER.toUpperCase(Locale.ROOT);
  private static final List<AttributeValue> INSTANTS =
      strings(
          "2025-03-01T10:00:00Z",
          "2025-03-01T10:00:00.000Z",
          "2025-03-01T10:00:00.250Z",
          "2025-03-01T10:00:00.25Z",
          "2025-03-01T10:00:00.250100Z",
          "2025-03-01T10:00:00.250000000Z",
          "2025-03-01T10:00:00.250000001Z",
          "2025-03-01T10:00:01Z",
          "2025-03-01T09:59:59.999999999Z",
          "2025-03-01T12:00:00.2500+02:00",
          "2025-02-28T23:00:00.25-11:00",
          "2025-03-01t09:00:00Z",
          "2025-03-01T10:00:00z",
          "2025-02-28T24:00:00Z",
          "2025-03-01T00:00:00Z",
          "2025-02-28T23:59:60Z",
          "2025-02-28T23:59:59.5Z",
          "+10000-01-01T00:00:00Z",
          "~0000010000-01-01T00:00:00.000000000Z",
          "-0001-01-01T00:00:00Z");
  private static final List<AttributeValue> DATE_TIMES =
      strings(
          "2025-03-01T10:00",
          "2025-03-01T10:00:00",
          "2025-03-01T10:00:00.000000000",
          "2025-03-01T10:00:00.5",
          "2025-03-01T10:01",
          "2025-03-01t09:00",
          "2025-03-01T00:00",
          "+10000-01-01T00:00");

  private record Family<V>(String name, Codec<V> codec, List<AttributeValue> stored) {
    @Override
    public String toString() {
      return name;
    }
  }

  private record Case(String name, Expr condition, Predicate<AttributeValue> expected) {}

  static Stream<Family<?>> families() {
    return Stream.of(
        new Family<>("instants", Codecs.INSTANT, INSTANTS),
        new Family<>("enhanced instants", EnhancedCodecs.INSTANT, INSTANTS),
        new Family<>("dates", Adapters.date(Adapters.MILLIS), INSTANTS),
        new Family<>(
            "local times",
            Codecs.LOCAL_TIME,
            strings(
                "10:00",
                "10:00:00",
                "10:00:00.000000000",
                "10:00:00.1",
                "10:00:30",
                "10:01",
                "23:59:59.9")),
        new Family<>(
            "local dates",
            Codecs.LOCAL_DATE,
            strings(
                "2025-03-01",
                "2025-03-02",
                "+999999999-12-31",
                "~0999999999-12-31",
                "-0001-01-01")),
        new Family<>("dates and times", Codecs.LOCAL_DATE_TIME, DATE_TIMES),
        new Family<>(
            "enhanced dates and times",
            EnhancedCodecs.LOCAL_DATE_TIME,
            and(DATE_TIMES, fromS("2025-03-01"))),
        new Family<>(
            "offsets",
            Codecs.OFFSET_DATE_TIME,
            strings("2025-03-01T10:00Z", "2025-03-01T10:00:00+00:00", "2025-03-01T10:00+01:00")),
        new Family<>("durations", Codecs.DURATION, strings("PT90S", "PT1M30S", "PT1S")),
        new Family<>(
            "UUIDs",
            Codecs.UUID,
            strings(
                LOWER,
                UPPER,
                "b" + LOWER.substring(1),
                "B" + UPPER.substring(1),
                "0" + LOWER.substring(1))),
        new Family<>(
            "enhanced UUIDs",
            EnhancedCodecs.UUID,
            strings(
                LOWER, UPPER, "1-1-1-1-1", "00000001-0001-0001-0001-000000000001", "f-1-1-1-1")),
        new Family<>(
            "floats",
            Codecs.FLOAT,
            numbers(
                "0.1", "0.10000000149011612", "0.0999999999", "0.10000001", "0", "1E-60", "-0.1")),
        new Family<>(
            "doubles",
            Codecs.DOUBLE,
            numbers(
                "0.1", "0.1000000000000000055511", "0.10000000000000002", "0", "1E-130", "9E+125")),
        new Family<>(
            "expiries",
            Codecs.EPOCH_SECONDS,
            and(numbers("99.9", "100", "100.5", "101"), fromS("soon"))),
        new Family<>("numbers as strings", Codecs.INT.asString(), strings("7", "07", "7.0", "8")),
        new Family<>(
            "enhanced numbers",
            EnhancedCodecs.INT,
            and(numbers("7", "10"), fromS("7"), fromS("9"))),
        new Family<>(
            "enhanced booleans",
            EnhancedCodecs.BOOLEAN,
            and(numbers("0", "1"), fromBool(true), fromBool(false), fromS("true"))),
        new Family<>(
            "enhanced strings",
            EnhancedCodecs.STRING,
            and(strings("12", "true", "a"), fromN("12"), fromBool(true), fromSs(List.of("a")))),
        new Family<>(
            "converted",
            Codecs.converted(Codecs.STRING, new LowerCase()),
            strings("a", "A", "b", "B")),
        new Family<>(
            "lists",
            Codecs.listOf(Codecs.INSTANT),
            Stream.of(
                    List.<AttributeValue>of(),
                    INSTANTS.subList(0, 1),
                    INSTANTS.subList(1, 2),
                    INSTANTS.subList(1, 4))
                .map(AttributeValue::fromL)
                .toList()),
        new Family<>(
            "enhanced lists",
            EnhancedCodecs.listOf(Codecs.orNull(EnhancedCodecs.INT)),
            List.of(
                fromL(numbers("1")),
                fromL(strings("1")),
                fromNs(List.of("1")),
                fromL(and(numbers("2"), AttributeValues.NULL)))),
        new Family<>(
            "sets",
            Codecs.setOf(Codecs.UUID),
            List.of(
                fromSs(List.of(LOWER)),
                fromSs(List.of(UPPER)),
                fromL(strings(LOWER, UPPER)),
                fromL(List.of()))),
        new Family<>(
            "enhanced sets",
            Codecs.setOf(EnhancedCodecs.INT),
            List.of(
                fromNs(List.of("1")),
                fromSs(List.of("1")),
                fromL(strings("1", "2")),
                fromNs(List.of("2", "1")))),
        new Family<>(
            "maps",
            Codecs.mapOf(Codecs.STRING, Codecs.INT),
            List.of(
                fromM(Map.of("a", fromN("1"))),
                fromM(Map.of("a", fromN("1"), "b", AttributeValues.NULL)),
                fromM(Map.of()))));
  }

  @ParameterizedTest
  @MethodSource("families")
  <V> void aConditionHoldsOfWhatIsReadAndDynamoDbBracketsIt(Family<V> family) {
    for (Case each : cases(family)) {
      for (AttributeValue stored : and(family.stored(), AttributeValues.NULL, null)) {
        Map<String, AttributeValue> row = stored == null ? Map.of() : Map.of("x", stored);
        boolean expected = each.expected().test(stored);
        Expr condition = each.condition();
        assertThat(condition.test(row)).as("%s of %s", each.name(), stored).isEqualTo(expected);
        assertThat(condition.sufficient().isExact() && condition.necessary().isExact()).isTrue();
        assertThat(expected ? condition.necessary().test(row) : !condition.sufficient().test(row))
            .as(
                "the %s condition for %s of %s",
                expected ? "necessary" : "sufficient", each.name(), stored)
            .isTrue();
      }
    }
  }

  @Test
  void theUsualFormsLeaveNoDoubt() {
    for (Family<?> family :
        List.of(
            new Family<>(
                "instants",
                Codecs.INSTANT,
                strings(
                    "2025-03-01T10:00:00.250000000Z",
                    "2025-03-01T10:00:00.250000001Z",
                    "2025-03-02T00:00:00.000000000Z")),
            new Family<>("dates", Codecs.LOCAL_DATE, strings("2025-03-01", "2025-03-02")),
            new Family<>("doubles", Codecs.DOUBLE, numbers("0", "0.1", "0.10000000000000002")),
            new Family<>("expiries", Codecs.EPOCH_SECONDS, numbers("100", "101")),
            new Family<>("enhanced strings", EnhancedCodecs.STRING, strings("a", "b")))) {
      for (Case each : cases(family)) {
        for (AttributeValue stored : family.stored()) {
          Map<String, AttributeValue> row = Map.of("x", stored);
          assertThat(each.condition().sufficient().test(row))
              .as("%s of %s", each.name(), stored)
              .isEqualTo(each.condition().necessary().test(row));
        }
      }
    }
  }

  @OnBothEngines
  void theEngineAgreesOnTimes(Sandbox sandbox) {
    sandbox
        .rawClient()
        .createTable(
            table ->
                table
                    .tableName(sandbox.name())
                    .billingMode("PAY_PER_REQUEST")
                    .attributeDefinitions(
                        AttributeDefinition.builder()
                            .attributeName("PK")
                            .attributeType("N")
                            .build())
                    .keySchema(
                        KeySchemaElement.builder().attributeName("PK").keyType("HASH").build()));
    sandbox.awaitActive();
    List<AttributeValue> stored = and(INSTANTS, AttributeValues.NULL, fromN("1"));
    for (int i = 0; i < stored.size(); i++) {
      Map<String, AttributeValue> row = Map.of("PK", AttributeValues.number(i), "x", stored.get(i));
      sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
    }
    sandbox
        .rawClient()
        .putItem(put -> put.tableName(sandbox.name()).item(Map.of("PK", fromN("-1"))));
    List<Map<String, AttributeValue>> rows = sandbox.rows();

    for (Case each : cases(new Family<>("instants", Codecs.INSTANT, INSTANTS.subList(2, 3)))) {
      for (Expr sent : List.of(each.condition().sufficient(), each.condition().necessary())) {
        Placeholders placeholders = new Placeholders();
        String filter = sent.render(placeholders);
        assertThat(
                sandbox
                    .rawClient()
                    .scan(
                        scan ->
                            scan.tableName(sandbox.name())
                                .filterExpression(filter)
                                .expressionAttributeNames(placeholders.names())
                                .expressionAttributeValues(placeholders.values()))
                    .items())
            .as(ExprText.of(sent))
            .containsExactlyInAnyOrderElementsOf(rows.stream().filter(sent::test).toList());
      }
    }
  }

  @SuppressWarnings("unchecked") // Each cast follows a test of the value's class.
  private static <V> List<Case> cases(Family<V> family) {
    StoredField<V> field = StoredField.of("x", family.codec());
    Function<AttributeValue, V> read =
        stored -> stored == null ? null : field.readNullable(Map.of("x", stored));
    List<V> values =
        family.stored().stream().map(read).filter(Objects::nonNull).distinct().toList();
    List<Case> cases = new ArrayList<>();
    BiConsumer<Condition, Predicate<V>> add =
        (condition, test) -> {
          Predicate<AttributeValue> expected =
              stored -> read.apply(stored) != null && test.test(read.apply(stored));
          Expr expr = Expr.of(condition);
          cases.add(new Case(ExprText.of(expr), expr, expected));
          cases.add(new Case(ExprText.of(expr.negate()), expr.negate(), expected.negate()));
        };
    Operand.Ordered<V> operand = FieldOperands.ordered(field);
    add.accept(operand.isPresent(), any -> true);
    List<V> some = values.subList(0, Math.min(2, values.size()));
    add.accept(operand.in(some), some::contains);
    for (V value : values) {
      add.accept(operand.eq(value), value::equals);
      if (value instanceof Comparable
          && !Set.of("offsets", "durations", "numbers as strings", "enhanced booleans")
              .contains(family.name())) {
        ToIntFunction<V> order =
            other ->
                value instanceof UUID
                    ? other.toString().compareTo(value.toString())
                    : ((Comparable<V>) other).compareTo(value);
        add.accept(operand.below(value), other -> order.applyAsInt(other) < 0);
        add.accept(operand.atMost(value), other -> order.applyAsInt(other) <= 0);
        add.accept(operand.above(value), other -> order.applyAsInt(other) > 0);
        add.accept(operand.atLeast(value), other -> order.applyAsInt(other) >= 0);
      }
      if (value instanceof String text && family.name().equals("enhanced strings")) {
        Operand.OfText textual = FieldOperands.text((StoredField<String>) field);
        add.accept(
            textual.startsWith(text.substring(0, 1)),
            other -> ((String) other).startsWith(text.substring(0, 1)));
        add.accept(textual.contains(text), other -> ((String) other).contains(text));
      }
      if (value instanceof Collection<?> elements) {
        elements.stream()
            .filter(Objects::nonNull)
            .forEach(
                element ->
                    add.accept(
                        value instanceof List
                            ? FieldOperands.list((StoredField<List<Object>>) field)
                                .contains(element)
                            : FieldOperands.set((StoredField<Set<Object>>) field).contains(element),
                        other -> ((Collection<?>) other).contains(element)));
      }
    }
    return cases;
  }

  private static final class LowerCase implements Converter<String, String> {
    @Override
    public String toStored(String value) {
      return value;
    }

    @Override
    public String fromStored(String stored) {
      return stored.toLowerCase(Locale.ROOT);
    }
  }

  private static List<AttributeValue> strings(String... texts) {
    return Stream.of(texts).map(AttributeValue::fromS).toList();
  }

  private static List<AttributeValue> numbers(String... texts) {
    return Stream.of(texts).map(AttributeValue::fromN).toList();
  }

  private static List<AttributeValue> and(List<AttributeValue> first, AttributeValue... more) {
    return Stream.concat(first.stream(), Arrays.stream(more)).toList();
  }
}
