package dev.dynaloom.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlainInstantsTest {
  @Test
  void everyDayOfTheFirstAndTheLastCenturiesIsReadAsTheJdkCountsIt() {
    Stream<LocalDate> days =
        Stream.concat(
            LocalDate.of(0, 1, 1).datesUntil(LocalDate.of(402, 1, 1)),
            LocalDate.of(9990, 1, 1).datesUntil(LocalDate.of(10_000, 1, 1)));

    assertThat(
            days.map(day -> day.atStartOfDay().toInstant(ZoneOffset.UTC))
                .filter(instant -> !instant.equals(Times.parsePlain(Times.format(instant)))))
        .isEmpty();
  }
}
