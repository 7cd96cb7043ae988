package dev.dynaloom.internal.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModifiersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {desc(x):int:sorted}                       | 5                     | 9999999994
      {desc(x):int:sorted}                       | -1                    | ~7852516352
      {desc(x):decimal:sorted}                   | 1.5                   | 086984~
      {desc(x):boolean:sorted}                   | true                  | 0
      {desc(x):date:sorted}                      | 2024-05-20            | 7975-94-79
      {ordinal(x):text:sorted:B,A$}              | A$                    | 0001:A$24
      {desc(ordinal(x)):text:sorted:B,A}         | A                     | 9998:A
      {prefix(ignoreCase(x), 5):text}            | Maß 😀                | mass$20
      {prefix(x, 2):text}                        | 😀😀😀                | 😀😀
      {ignoreCase(x):text}                       | ΚΟΣ                   | κοσ
      {week(x):date}                             | 2024-12-30            | 2025-W01
      {desc(quarter(x)):year_month:sorted}       | 2024-06               | 7975-Q7
      {week(x):instant}                          | -1000000000-01-01T00:00:00Z | /0000000000-W00
      {week(x):instant}                          | +1000000000-12-31T23:59:59Z | ~1000000000-W52
      """)
  void theStoredFormIsAsDocumentedAndReadsBack(String text, String value, String key) {
    KeyTemplate template = KeyTemplate.parse('#', text);

    assertThat(template).hasToString(text);
    assertThat(template.render(Map.of("x", value)::get)).isEqualTo(key);
    assertThat(template.render(template.match(key)::get)).isEqualTo(key);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int     | -2147483648 -10 -9 -1 0 1 9 10 2147483647
      long    | -9223372036854775808 -10 -1 0 1 10 9223372036854775807
      decimal | -1E+125 -10 -1.55 -1.5 -1 -1E-130 0 1E-130 1 1.5 1.55 10 9E+125
      boolean | false true
      time    | 00:00 00:00:00.000000001 09:59 10:00 23:59:59.999999999
      date    | -999999999-01-01 -0002-01-01 -0001-12-31 0000-01-01 9999-12-31 +10000-01-01 +10001-01-01
      """)
  void descendingKeysFallAsValuesRise(String type, String rising) {
    for (char separator : new char[] {'#', '-'}) {
      KeyTemplate template =
          KeyTemplate.parse(separator, "{desc(x):" + type + ":sorted}" + separator);
      Comparator<String> order = Text::compare;

      assertThat(Stream.of(rising.split(" ")).map(x -> template.render(Map.of("x", x)::get)))
          .doesNotHaveDuplicates()
          .isSortedAccordingTo(order.reversed());
    }
  }

  @Test
  void weeksAreTheJdksAndHoldTheirDays() {
    for (int year : List.of(-401, -1, 2019, 9995)) {
      LocalDate.of(year, 1, 1)
          .datesUntil(LocalDate.of(year + 8, 1, 1))
          .forEach(
              day -> {
                String week = Transform.WEEK.apply(Times.format(day));
                assertThat(Times.year(week)).isEqualTo(day.get(IsoFields.WEEK_BASED_YEAR));
                assertThat(week)
                    .endsWith("-W%02d".formatted(day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR)));
                assertThat(Transform.WEEK.beginnings(week).get(day.getDayOfWeek().getValue() - 1))
                    .isEqualTo(Times.format(day));
              });
    }
  }

  @Test
  void everyLetterFoldsAlikeWhereverItStandsAndOnlyOnce() {
    Transform fold = Transform.IGNORE_CASE;

    assertThat(
            IntStream.range(0, 0x20000)
                .filter(
                    c ->
                        Character.isLowerCase(c)
                            || Character.isUpperCase(c)
                            || Character.isTitleCase(c))
                .mapToObj(Character::toString))
        .allMatch(letter -> fold.apply("a" + letter).equals("a" + fold.apply(letter)))
        .allMatch(letter -> fold.apply(letter + "a").equals(fold.apply(letter) + "a"))
        .allMatch(letter -> fold.apply(fold.apply(letter)).equals(fold.apply(letter)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{desc(x):text:sorted}",
        "{desc(x):int:raw}",
        "{desc(x:int}",
        "{prefix(x):text}",
        "{prefix(x, 0):text}",
        "{prefix(x, 2):int}",
        "{ordinal(x):text:sorted}",
        "{ordinal(x):text:sorted:A,A}",
        "{ordinal(x):int:sorted:A}",
        "{day(desc(x)):date}",
        "{week(x):year_month}"
      })
  void aDamagedTemplateIsRefused(String text) {
    assertThatThrownBy(() -> KeyTemplate.parse('#', text))
        .isInstanceOf(KeyException.class)
        .hasMessageContaining("is damaged");
  }
}
