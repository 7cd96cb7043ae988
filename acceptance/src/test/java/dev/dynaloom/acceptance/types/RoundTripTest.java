package dev.dynaloom.acceptance.types;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.types.Types.Color;
import dev.dynaloom.acceptance.types.Types.Containers;
import dev.dynaloom.acceptance.types.Types.Legacy;
import dev.dynaloom.acceptance.types.Types.Nesting;
import dev.dynaloom.acceptance.types.Types.Payment;
import dev.dynaloom.acceptance.types.Types.Primitives;
import dev.dynaloom.acceptance.types.Types.Scalars;
import dev.dynaloom.acceptance.types.Types.Sku;
import dev.dynaloom.acceptance.types.Types.Times;
import dev.dynaloom.acceptance.types.Types.Tree;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class RoundTripTest {
  private Sandbox sandbox;
  private TypesTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = TypesTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void primitivesAtTheirLimits() {
    for (Primitives value :
        List.of(
            new Primitives(
                Integer.MIN_VALUE,
                false,
                Byte.MIN_VALUE,
                Short.MIN_VALUE,
                Long.MIN_VALUE,
                '\0',
                Float.MIN_VALUE,
                1e-130),
            new Primitives(
                Integer.MAX_VALUE,
                true,
                Byte.MAX_VALUE,
                Short.MAX_VALUE,
                Long.MAX_VALUE,
                'é',
                Float.MAX_VALUE,
                -9.9e125),
            new Primitives(0, true, (byte) 0, (short) 0, 0, '#', 0.1f, 0.1 + 0.2))) {
      db.primitives().create(value);

      assertThat(db.primitives().get(PrimitivesKey.of(value))).contains(value);
    }
  }

  @Test
  void scalarsThatAreEmptyOrAbsent() {
    Scalars value = Examples.scalars("", BigDecimal.ZERO);
    db.scalars().create(value);

    assertThat(db.scalars().get(ScalarsKey.of("a")).orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(value);
    assertThat(row()).containsEntry("text", fromS("")).doesNotContainKeys("boxed", "maybe");
  }

  @Test
  void scalarsThatAreFull() {
    Scalars value =
        new Scalars(
            "a#b $",
            "😀\n\"",
            new BigDecimal("-0." + "1".repeat(38)),
            new BigInteger("9".repeat(38) + "000"),
            Examples.SOME_UUID,
            Color.GREEN,
            new byte[] {0, -1},
            0,
            Optional.of(""));
    db.scalars().create(value);

    assertThat(db.scalars().get(ScalarsKey.of(value)).orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(value);
    assertThat(row())
        .containsEntry("color", fromS("GREEN"))
        .containsEntry("uuid", fromS("123e4567-e89b-12d3-a456-426614174000"));
  }

  @Test
  void aDecimalLosesItsTrailingZerosAsItDoesInDynamoDb() {
    db.scalars().create(Examples.scalars("", new BigDecimal("1.50")));

    assertThat(db.scalars().get(ScalarsKey.of("a")).orElseThrow().decimal()).isEqualTo("1.5");
  }

  @Test
  void times() {
    ZonedDateTime now = ZonedDateTime.parse("2024-05-20T09:05:29+02:00[Europe/Paris]");
    Times value =
        new Times(
            1,
            now.toInstant(),
            now.toLocalDate(),
            now.toLocalTime(),
            now.toLocalDateTime(),
            now.toOffsetDateTime(),
            now.toOffsetDateTime().toOffsetTime(),
            now,
            Duration.ofMinutes(90),
            Period.of(1, 2, 3),
            Year.of(2024),
            YearMonth.from(now),
            MonthDay.from(now),
            now.getZone(),
            now.getOffset());
    db.times().create(value);

    assertThat(db.times().get(TimesKey.of(1))).contains(value);
    assertThat(row())
        .containsEntry("instant", fromS("2024-05-20T07:05:29.000000000Z"))
        .containsEntry("date", fromS("2024-05-20"))
        .containsEntry("time", fromS("09:05:29.000000000"))
        .containsEntry("dateTime", fromS("2024-05-20T09:05:29.000000000"))
        .containsEntry("yearMonth", fromS("2024-05"))
        .containsEntry("year", fromN("2024"))
        .containsEntry("duration", fromS("PT1H30M"));
  }

  @Test
  void timesAtTheirLimits() {
    Times value =
        new Times(
            1,
            Instant.MAX,
            LocalDate.MIN,
            LocalTime.MAX,
            LocalDateTime.MAX,
            OffsetDateTime.MIN,
            OffsetTime.MAX,
            LocalDateTime.MIN.atZone(ZoneOffset.UTC),
            Duration.ofSeconds(Long.MIN_VALUE),
            Period.ZERO,
            Year.of(Year.MIN_VALUE),
            YearMonth.of(Year.MAX_VALUE, 12),
            MonthDay.of(2, 29),
            ZoneOffset.UTC,
            ZoneOffset.MIN);
    db.times().create(value);

    assertThat(db.times().get(TimesKey.of(1))).contains(value);
  }

  @Test
  void fullContainers() {
    Containers value =
        new Containers(
            1,
            List.of("b", "", "b"),
            Set.of("", "x"),
            Set.of(BigDecimal.ONE, new BigDecimal("-2.5")),
            Set.of(Color.RED),
            Set.of(true, false),
            Set.of(1L),
            Optional.of(Set.of(new Sku("s"))),
            List.of(Set.of(1, 2), Set.of()),
            Map.of(Color.RED, List.of(LocalDate.EPOCH)),
            Map.of(-1, true),
            Map.of("a.b", Set.of()));
    db.containers().create(value);

    assertThat(db.containers().get(ContainersKey.of(1))).contains(value);
    assertThat(row().get("strings").ss()).containsExactlyInAnyOrder("", "x");
    assertThat(row().get("numbers").ns()).containsExactlyInAnyOrder("1", "-2.5");
  }

  @Test
  void anEmptySetIsToldFromAnAbsentOne() {
    Containers absent = Examples.containers(List.of(), Map.of());
    db.containers().create(absent);
    assertThat(db.containers().get(ContainersKey.of(1))).contains(absent);
    assertThat(row()).doesNotContainKeys("strings", "nullable", "optional");

    db.containers().update(ContainersKey.of(1), c -> c.nullable(Set.of()).optional(Set.of()));

    Containers empty = db.containers().get(ContainersKey.of(1)).orElseThrow();
    assertThat(empty.nullable()).isEmpty();
    assertThat(empty.optional()).contains(Set.of());
  }

  @Test
  void membersAreAddedToAndRemovedFromARequiredSet() {
    ContainersKey key =
        ContainersKey.of(db.containers().create(Examples.containers(List.of("a"), Map.of())));

    Containers added =
        db.containers()
            .update(
                key,
                c -> c.addToColors(List.of(Color.RED, Color.RED)).appendToList(List.of("b")),
                c -> c.colors().eq(Set.of()));
    Containers removed =
        db.containers()
            .update(
                key,
                c -> c.removeFromColors(Set.of(Color.RED)),
                c -> c.colors().contains(Color.RED).and(c.list().contains("b")));

    assertThat(added.colors()).containsExactly(Color.RED);
    assertThat(added.list()).containsExactly("a", "b");
    assertThat(removed.colors()).isEmpty();
  }

  @Test
  void numbersThatDynamoDbHoldsEqualAreOneMember() {
    ContainersKey key =
        ContainersKey.of(db.containers().create(Examples.containers(List.of(), Map.of())));

    db.containers()
        .update(key, c -> c.numbers(Set.of(new BigDecimal("1.5"), new BigDecimal("1.50"))));

    assertThat(row().get("numbers").ns()).containsExactly("1.5");
  }

  @Test
  void recursiveSealedWrappedAndConvertedTypes() {
    Tree tree =
        new Tree(
            0.5,
            Set.of("root"),
            List.of(Examples.LEAF, new Tree(2, Set.of(), List.of(Examples.LEAF))));
    Payment split =
        new Payment.Split(
            new Payment.Card("1234"),
            Optional.of(new Payment.Split(new Payment.Cash(), Optional.empty())));
    Nesting value =
        new Nesting(
            new Sku("s"),
            tree,
            new Payment.Card("1234"),
            List.of(split, new Payment.Cash()),
            Currency.getInstance("EUR"),
            "two words");
    db.nesting().create(value);

    assertThat(db.nesting().get(NestingKey.of(new Sku("s")))).contains(value);
    assertThat(row())
        .containsEntry("id", fromS("s"))
        .containsEntry("payment", fromM(Map.of("_type", fromS("Card"), "last4", fromS("1234"))))
        .containsEntry("currency", fromS("EUR"))
        .containsEntry("sentence", fromL(List.of(fromS("two"), fromS("words"))));
    assertThat(row().get("refunds").l().get(1).m()).isEqualTo(Map.of("_type", fromS("cash")));
  }

  @Test
  void renamedAttributesNumbersAsStringsAndExpiry() {
    Instant expiry = Instant.parse("2999-01-01T00:00:00Z");
    Legacy value =
        new Legacy(
            1, "x", Color.GREEN, 0, List.of("n"), Instant.EPOCH, new BigDecimal("19.90"), expiry);
    db.legacy().create(value);

    assertThat(db.legacy().get(LegacyKey.of(1))).contains(value);
    assertThat(row())
        .containsEntry("n", fromS("x"))
        .containsEntry("price", fromS("19.90"))
        .containsEntry("_ttl", fromN(Long.toString(expiry.getEpochSecond())))
        .doesNotContainKeys("name", "expiresAt");
  }

  @Test
  void beansWithInheritedFields() {
    Customer customer = new Customer();
    customer.setId(7);
    customer.setActive(true);
    customer.setNickname(null);
    customer.setAddress(new Customer.Address("York", 3));
    db.customer().create(customer);

    assertThat(db.customer().get(CustomerKey.of(7)).orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(customer);
  }

  private Map<String, AttributeValue> row() {
    List<Map<String, AttributeValue>> rows = sandbox.rows();
    assertThat(rows).hasSize(1);
    return rows.get(0);
  }
}
