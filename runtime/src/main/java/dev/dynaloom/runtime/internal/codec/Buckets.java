package dev.dynaloom.runtime.internal.codec;

import dev.dynaloom.internal.key.Times;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.YearMonth;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Gives a query a time bucket, as the text of a time that lies in it. */
public final class Buckets {
  private Buckets() {}

  public static AttributeValue hour(Instant hour) {
    return AttributeValues.string(Times.format(Objects.requireNonNull(hour, "hour")));
  }

  public static AttributeValue hour(LocalDateTime hour) {
    return AttributeValues.string(Times.format(Objects.requireNonNull(hour, "hour")));
  }

  public static AttributeValue day(LocalDate day) {
    return AttributeValues.string(Times.format(Objects.requireNonNull(day, "day")));
  }

  public static AttributeValue week(LocalDate dayInIt) {
    return day(Objects.requireNonNull(dayInIt, "week"));
  }

  public static AttributeValue quarter(LocalDate dayInIt) {
    return day(Objects.requireNonNull(dayInIt, "quarter"));
  }

  public static AttributeValue month(YearMonth month) {
    return AttributeValues.string(Times.format(Objects.requireNonNull(month, "month")));
  }

  public static AttributeValue year(Year year) {
    return month(Objects.requireNonNull(year, "year").atMonth(Month.JANUARY));
  }
}
