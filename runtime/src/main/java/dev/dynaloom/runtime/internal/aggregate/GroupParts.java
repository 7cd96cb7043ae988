package dev.dynaloom.runtime.internal.aggregate;

import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.GroupIndexKeys;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.codec.StoredField;
import dev.dynaloom.runtime.internal.schema.Session;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What tells one group from the others, from which generated code fills a pattern's record. */
public final class GroupParts {
  private final Map<String, String> parts;
  private final Figures figures;

  private GroupParts(Map<String, String> parts, Figures figures) {
    this.parts = parts;
    this.figures = figures;
  }

  /** Reads the rows of an aggregate's groups. */
  public static <R> Function<Map<String, AttributeValue>, R> reader(
      Session session, String aggregate, Function<GroupParts, R> assemble) {
    GroupIndexKeys keys =
        new GroupIndexKeys(session.layout(), session.layout().aggregate(aggregate).orElseThrow());
    return row -> {
      RowKey key = session.schema().keyOf(row);
      return Figures.decode(
          key, row, figures -> assemble.apply(new GroupParts(keys.partsOf(key), figures)));
    };
  }

  public Figures figures() {
    return figures;
  }

  /** A part that is a whole value, or text without its case. */
  public <V> V value(StoredField<V> field, AttributeType storedAs) {
    return field.decode(SdkForm.INSTANCE.scalar(storedAs, text(field)));
  }

  public Instant hourOfInstant(StoredField<?> field) {
    return hourOfDateTime(field).toInstant(ZoneOffset.UTC);
  }

  public LocalDateTime hourOfDateTime(StoredField<?> field) {
    return Times.parseDateTime(Transform.HOUR.apply(text(field)) + ":00");
  }

  public LocalDate day(StoredField<?> field) {
    return Times.parseDate(Transform.DAY.apply(text(field)));
  }

  /** Its Monday. */
  public LocalDate week(StoredField<?> field) {
    return day(field).with(DayOfWeek.MONDAY);
  }

  public YearMonth month(StoredField<?> field) {
    return Times.parseYearMonth(Transform.MONTH.apply(text(field)));
  }

  /** Its first day. */
  public LocalDate quarter(StoredField<?> field) {
    YearMonth month = month(field);
    return month.withMonth(month.getMonth().firstMonthOfQuarter().getValue()).atDay(1);
  }

  public Year year(StoredField<?> field) {
    return Year.of(month(field).getYear());
  }

  private String text(StoredField<?> field) {
    return Objects.requireNonNull(parts.get(field.attribute()));
  }
}
