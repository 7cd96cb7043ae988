// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import dev.dynaloom.acceptance.release.Festival.Band;
import dev.dynaloom.acceptance.release.Festival.Gift;
import dev.dynaloom.acceptance.release.Festival.Gig;
import dev.dynaloom.acceptance.release.Festival.Order;
import dev.dynaloom.acceptance.release.Festival.Person;
import dev.dynaloom.acceptance.release.Festival.Reading;
import dev.dynaloom.acceptance.release.Festival.Slot;
import dev.dynaloom.acceptance.release.Festival.Status;
import dev.dynaloom.acceptance.release.Festival.Tip;
import dev.dynaloom.acceptance.release.Till.Bill;
import dev.dynaloom.acceptance.release.Till.Reminder;
import dev.dynaloom.runtime.TableOptions;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The values that the fixtures store. */
public final class Cast {
  public static final Instant NOW = Instant.parse("2030-05-01T09:30:00Z");
  public static final Instant LATE = Instant.parse("2100-01-01T00:00:00Z");
  public static final LocalDate DAY = LocalDate.of(2030, 5, 1);

  public static final Person ADA =
      new Person(
          1, "Ada L#1", "Ada@example.com", "nuts", 3, Set.of("maths", "verse"), List.of("early"));
  public static final Person BEN =
      new Person(2, "Ben", "ben@example.com", null, 0, Set.of(), List.of());
  public static final Person CHO =
      new Person(-3, "Chö", "cho@example.com", null, 5, Set.of(), List.of());
  public static final Band OWLS = new Band("owls", "The Owls", Optional.of("owls@example.com"));
  public static final Band WRENS = new Band("wrens", "Wrens", Optional.empty());
  public static final Stage TENT = new Stage("north field", 1, "Tent");
  public static final Gig GIG = new Gig("owls", "north field", 1, "Vi", 500);
  public static final Gift GIFT = new Gift(1, "owls", "north field", 1);
  public static final Tip TIP = new Tip("wrens", "north field", 1, 1);
  public static final Slot OPENING = new Slot(DAY, 1, "Opening");
  public static final Slot ENCORE = new Slot(DAY, 10, "Encore");
  public static final Reading QUIET = new Reading("gate", NOW, 41.5, LATE);
  public static final Reading LOUD = new Reading("gate", NOW.plusSeconds(60), 98.5, LATE);
  public static final Bill BILL =
      new Bill("a1", 42, "Kim", DAY, "north", "d1", 3, new BigDecimal("19.9"));
  public static final Reminder REMINDER = new Reminder(-7, "a-b.c", -1, DAY, LATE);

  /** Ordinary values. */
  public static final Sample PLAIN =
      new Sample(
          new Sample.Code("plain"),
          "New York",
          'x',
          true,
          (byte) 7,
          (short) 300,
          42,
          5_000_000_000L,
          new BigInteger("123456789012345678901234567890"),
          1.5f,
          0.001,
          new BigDecimal("19.9"),
          UUID.fromString("123e4567-e89b-12d3-a456-426614174000"),
          Status.OPEN,
          new byte[] {0, -1},
          NOW.plusNanos(1),
          DAY,
          LocalTime.of(7, 5),
          DAY.atTime(7, 5, 29),
          Year.of(2030),
          YearMonth.of(2030, 5),
          MonthDay.of(2, 29),
          ZoneId.of("Europe/London"),
          ZoneOffset.ofHours(2),
          Currency.getInstance("GBP"),
          moments(),
          new Sample.Containers(
              List.of("a", ""),
              Set.of("a", "b"),
              Set.of(1L, -2L),
              Set.of(new byte[] {1}),
              Set.of(true),
              Set.of("x"),
              Map.of(Status.OPEN, List.of(DAY))),
          List.of(new Sample.Card("0042"), new Sample.Cash()),
          "two words",
          new BigDecimal("19.90"),
          Optional.of(1));

  /** Negative, empty and far-off values, which have encodings of their own. */
  public static final Sample ODD =
      new Sample(
          new Sample.Code("a#b$c é😀"),
          "",
          '#',
          false,
          Byte.MIN_VALUE,
          (short) -1,
          -42,
          Long.MIN_VALUE,
          BigInteger.ZERO,
          -1.5f,
          -1e20,
          new BigDecimal("-0.05"),
          new UUID(-1, 0),
          Status.SHIPPED,
          new byte[0],
          Instant.parse("+12345-01-01T00:00:00Z"),
          DAY,
          LocalTime.MAX,
          LocalDateTime.of(-44, 3, 15, 12, 0),
          Year.of(-44),
          YearMonth.of(12345, 12),
          MonthDay.of(1, 1),
          ZoneId.of("UTC"),
          ZoneOffset.ofHours(-5),
          Currency.getInstance("GBP"),
          moments(),
          new Sample.Containers(
              List.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Map.of()),
          List.of(),
          "",
          new BigDecimal("-1"),
          Optional.empty());

  private Cast() {}

  /** Settings under which the same writes give the same rows. */
  public static TableOptions options(String tableName) {
    return TableOptions.defaults()
        .withTableName(tableName)
        .withClock(Clock.fixed(NOW, ZoneOffset.UTC));
  }

  /** Ada's nth order, placed n minutes from now, for n pounds. Only the first has a courier. */
  public static Order order(int n, int version) {
    return new Order(
        new UUID(0, n),
        ADA.id(),
        Status.OPEN,
        NOW.plusSeconds(60L * n),
        "R" + n,
        n == 1 ? "Pat" : null,
        BigDecimal.valueOf(n),
        version);
  }

  private static Sample.Moments moments() {
    OffsetDateTime at = NOW.atOffset(ZoneOffset.ofHours(2));
    return new Sample.Moments(
        at,
        at.toOffsetTime(),
        NOW.atZone(ZoneId.of("Europe/London")),
        Duration.ofMinutes(90),
        Period.of(1, 2, 3));
  }
}
