package dev.dynaloom.acceptance.types;

import dev.dynaloom.Attribute;
import dev.dynaloom.Converter;
import dev.dynaloom.Default;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
import dev.dynaloom.Table;
import dev.dynaloom.Ttl;
import dev.dynaloom.Variant;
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
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** An entity for each family of field types. */
@Table(
    name = "types",
    converters = Types.CurrencyCode.class,
    entities = {
      Types.Primitives.class,
      Types.Scalars.class,
      Types.Times.class,
      Types.Containers.class,
      Types.Nesting.class,
      Types.Legacy.class,
      Types.Blob.class,
      Types.Compound.class,
      Customer.class
    })
@SuppressWarnings("ArrayRecordComponent") // byte[] is among the types under test.
public interface Types {
  @Entity
  record Primitives(
      @Id int id,
      boolean flag,
      byte tiny,
      short small,
      long large,
      char letter,
      float single,
      double precise) {}

  @Entity
  record Scalars(
      @Id String id,
      String text,
      BigDecimal decimal,
      BigInteger integer,
      UUID uuid,
      Color color,
      byte[] bytes,
      @Nullable Integer boxed,
      Optional<String> maybe) {}

  @Entity
  record Times(
      @Id int id,
      Instant instant,
      LocalDate date,
      LocalTime time,
      LocalDateTime dateTime,
      OffsetDateTime offsetDateTime,
      OffsetTime offsetTime,
      ZonedDateTime zoned,
      Duration duration,
      Period period,
      Year year,
      YearMonth yearMonth,
      MonthDay monthDay,
      ZoneId zone,
      ZoneOffset offset) {}

  @Entity
  record Containers(
      @Id int id,
      List<String> list,
      Set<String> strings,
      Set<BigDecimal> numbers,
      Set<Color> colors,
      Set<Boolean> flags,
      @Nullable Set<Long> nullable,
      Optional<Set<Sku>> optional,
      List<Set<Integer>> sets,
      Map<Color, List<LocalDate>> byEnum,
      Map<Integer, Boolean> byNumber,
      Map<String, Set<String>> byText) {}

  @Entity
  record Nesting(
      @Id Sku id,
      Tree tree,
      Payment payment,
      List<Payment> refunds,
      Currency currency,
      @Attribute(converter = Words.class) String sentence) {}

  /** As another program, or an earlier release, may have stored it. */
  @Entity
  record Legacy(
      @Id int id,
      @Attribute(name = "n") String name,
      @Default("RED") Color color,
      @Default("7") long count,
      @Default("") List<String> notes,
      @Default("2024-05-20T07:05:29Z") Instant since,
      @Attribute(asString = true) @Nullable BigDecimal price,
      @Ttl @Nullable Instant expiresAt) {}

  @Entity
  record Blob(@Id byte[] digest, String name) {}

  @Entity
  record Compound(
      @Id Color color,
      @Id Instant at,
      @Id UUID uuid,
      @Id String text,
      @Id long number,
      @Id boolean flag,
      @Id BigDecimal decimal) {}

  enum Color {
    RED,
    GREEN
  }

  record Sku(String value) {}

  record Tree(double weight, Set<String> labels, List<Tree> children) {}

  sealed interface Payment {
    record Card(String last4) implements Payment {}

    @Variant("cash")
    record Cash() implements Payment {}

    record Split(Payment first, Optional<Payment> second) implements Payment {}
  }

  final class CurrencyCode implements Converter<Currency, String> {
    @Override
    public String toStored(Currency value) {
      return value.getCurrencyCode();
    }

    @Override
    public Currency fromStored(String stored) {
      return Currency.getInstance(stored);
    }
  }

  final class Words implements Converter<String, List<String>> {
    @Override
    public List<String> toStored(String value) {
      return List.of(value.split(" ", -1));
    }

    @Override
    public String fromStored(List<String> stored) {
      return String.join(" ", stored);
    }
  }
}
