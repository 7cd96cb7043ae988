package dev.dynaloom.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TimesTest {

  @Provide
  Arbitrary<Instant> instants() {
    return Scalars.instants();
  }

  @Property(seed = "1", tries = 5000)
  void instantsRoundTripAndAgreeWithTheJdk(@ForAll("instants") Instant instant) {
    String text = Times.format(instant);

    assertThat(Times.parseInstant(text)).isEqualTo(instant);
    assertThat(Times.parseInstant(instant.toString())).isEqualTo(instant);
    if (Character.isDigit(text.charAt(0))) {
      assertThat(Instant.parse(text)).isEqualTo(instant);
    }
  }

  @Property(seed = "2", tries = 5000)
  void theFastParserAcceptsWhatTheJdkAccepts(
      @ForAll int position, @ForAll("characters") char replacement) {
    char[] text = "2024-02-29T23:59:50.123456789Z".toCharArray();
    text[Math.floorMod(position, text.length)] = replacement;

    assertThat(outcome(Times::parseInstant, new String(text)))
        .isEqualTo(outcome(Instant::parse, new String(text)));
  }

  @Provide
  Arbitrary<Character> characters() {
    return Arbitraries.of("0123456789-:.TZtz +٣".chars().mapToObj(c -> (char) c).toList());
  }

  @Test
  void writesAFixedWidthAndSortsFarYearsOutside() {
    assertThat(Times.format(Instant.parse("2020-01-02T07:05:29Z")))
        .isEqualTo("2020-01-02T07:05:29.000000000Z");
    assertThat(Times.format(LocalDate.MAX)).isEqualTo("~0999999999-12-31");
    assertThat(Times.format(LocalDate.of(-1, 1, 1))).isEqualTo("/0999999999-01-01");
  }

  private static Object outcome(Function<String, Instant> parser, String text) {
    try {
      return parser.apply(text);
    } catch (DateTimeException e) {
      return "refused";
    }
  }
}
