package dev.dynaloom.samples.sensors;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** A boiler's readings over two days, and their hourly figures. */
public final class SensorsExample implements Example {
  static final Instant NINE = Instant.parse("2030-05-01T09:00:00Z");
  static final Duration KEPT = Duration.ofDays(7);
  static final ReadingHourly AT_NINE =
      new ReadingHourly(3, new BigDecimal("60.3"), new BigDecimal("20.1"), 18.5, 21.7);
  private static final ReadingHourly AT_TEN =
      new ReadingHourly(1, new BigDecimal("99"), new BigDecimal("99"), 99.0, 99.0);
  private static final List<Reading> MORNING =
      List.of(reading(0, 20.1), reading(20, 18.5), reading(59, 21.7), reading(60, 99));

  final SensorsTable db;

  public SensorsExample(Stage stage) {
    db = at(stage, NINE);
    db.createTable();
    MORNING.forEach(db.reading()::create);
    db.reading().create(reading(24 * 60, 5));
    db.changeConsumer().poller(stage.sandbox().streamsClient(), "figures").poll();
  }

  @Override
  public List<Question> questions() {
    var firstOfMay = db.reading().onDay("boiler", LocalDate.of(2030, 5, 1));
    var hours = db.reading().hoursOfDay("boiler", LocalDate.of(2030, 5, 1));
    return List.of(
        Question.list("The boiler's readings on 1 May", firstOfMay, MORNING),
        Question.one(
            "Its figures from nine to ten", () -> db.reading().hourly("boiler", NINE), AT_NINE),
        Question.list(
            "Its figures for each hour of that day",
            hours,
            List.of(
                new ReadingHoursOfDay("boiler", NINE, AT_NINE),
                new ReadingHoursOfDay("boiler", NINE.plus(Duration.ofHours(1)), AT_TEN))));
  }

  static SensorsTable at(Stage stage, Instant now) {
    return SensorsTable.on(
        stage.client(),
        TableOptions.defaults()
            .withTableName(stage.tableName())
            .withClock(Clock.fixed(now, ZoneOffset.UTC)));
  }

  private static Reading reading(int minutesPastNine, double value) {
    Instant at = NINE.plus(Duration.ofMinutes(minutesPastNine));
    return new Reading("boiler", at, value, at.plus(KEPT));
  }
}
