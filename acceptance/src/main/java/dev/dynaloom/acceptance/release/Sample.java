// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Attribute;
import dev.dynaloom.Converter;
import dev.dynaloom.Entity;
import dev.dynaloom.Id;
import dev.dynaloom.Nullable;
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

/** Every type of field, and every type of key part both where it is sorted and where it is not. */
@Entity
@AccessPattern(
    name = "withScalars",
    by = {
      "text", "letter", "flag", "tiny", "small", "medium", "large", "huge", "single", "precise",
      "decimal", "uuid", "status", "bytes"
    })
@AccessPattern(
    name = "withTimes",
    by = {"instant", "date", "time", "dateTime", "year", "yearMonth", "monthDay", "zone", "offset"})
@AccessPattern(
    name = "byScalars",
    by = "currency",
    sortBy = {
      "medium", "text", "letter", "flag", "tiny", "small", "large", "huge", "single", "precise",
      "decimal", "uuid", "status", "bytes"
    })
@AccessPattern(
    name = "byTimes",
    by = {"currency", "month(date)"},
    sortBy = {"instant", "time", "dateTime", "year", "yearMonth", "monthDay", "zone"})
@SuppressWarnings("ArrayRecordComponent") // byte[] is one of the types.
public record Sample(
    @Id Sample.Code code,
    String text,
    char letter,
    boolean flag,
    byte tiny,
    short small,
    int medium,
    long large,
    BigInteger huge,
    float single,
    double precise,
    BigDecimal decimal,
    UUID uuid,
    Festival.Status status,
    byte[] bytes,
    Instant instant,
    LocalDate date,
    LocalTime time,
    LocalDateTime dateTime,
    Year year,
    YearMonth yearMonth,
    MonthDay monthDay,
    ZoneId zone,
    ZoneOffset offset,
    Currency currency,
    Sample.Moments moments,
    Sample.Containers containers,
    List<Sample.Payment> payments,
    @Attribute(converter = Sample.Words.class) String sentence,
    @Attribute(asString = true) BigDecimal price,
    Optional<Integer> maybe) {

  /** A wrapper, stored as its component. */
  public record Code(String value) {}

  /** The times that cannot be in a key. */
  public record Moments(
      OffsetDateTime dateTime,
      OffsetTime time,
      ZonedDateTime zoned,
      Duration duration,
      Period period) {}

  /** Each form of collection. */
  public record Containers(
      List<String> list,
      Set<String> strings,
      Set<Long> numbers,
      Set<byte[]> blobs,
      Set<Boolean> flags,
      @Nullable Set<String> optional,
      Map<Festival.Status, List<LocalDate>> map) {}

  /** A sealed type. */
  public sealed interface Payment {}

  /** Stored under its class's name. */
  public record Card(String last4) implements Payment {}

  /** Stored under a name of its own. */
  @Variant("cash")
  public record Cash() implements Payment {}

  /** A converter for the whole table. */
  public static final class CurrencyCode implements Converter<Currency, String> {
    @Override
    public String toStored(Currency value) {
      return value.getCurrencyCode();
    }

    @Override
    public Currency fromStored(String stored) {
      return Currency.getInstance(stored);
    }
  }

  /** A converter for one field. */
  public static final class Words implements Converter<String, List<String>> {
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
