package dev.dynaloom.internal.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyTemplateTest {

  /** Stored keys depend on each of these. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      '#' | User#{v:long}               | -42        | User#-42
      '-' | User-{v:long}               | -42        | User-.2D42
      '#' | {v:long:sorted}             | 42         | 0000000000000000042
      '#' | {v:int:sorted}              | -1         | /2147483647
      '#' | {v:decimal}                 | 1.50       | 1.5
      '#' | {v:decimal:sorted}          | 1.50       | 213015
      '#' | {v:decimal:sorted}          | -1.5       | 086984~
      '#' | {v:text}                    | a#b $      | a$23b$20$24
      '-' | {v:text}                    | a-b.c      | a.2Db.2Ec
      '#' | {fold(v):text}              | STRAßE     | strasse
      '#' | {hour(v):instant}           | 2020-01-02T07:05:29Z | 2020-01-02T07
      '#' | {v:int:raw:0000}            | 42         | 0042
      '#' | {v:instant:raw:yyyyMMdd}    | 2020-01-02T07:05:29Z | 20200102
      '#' | S#{shard(16):v:long}        | 1          | S#13
      """)
  void renders(char separator, String template, String value, String key) {
    assertThat(KeyTemplate.parse(separator, template).render(Map.of("v", value)::get))
        .isEqualTo(key);
    assertThat(KeyTemplate.parse(separator, template)).hasToString(template);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {v:decimal}        | 1E+126 | outside DynamoDB's range
      {v:decimal}        | 123456789012345678901234567890123456789 | 39 significant digits
      {v:int}            | 2147483648 | not a valid int
      u#{v:text:raw}     | a#b    | contains '#'
      {v:text:raw}_x     | a_b    | contains '_'
      u#{v:text:raw}     | ''     | is empty
      {v:int:raw:00}     | 100    | does not fit the key format 00
      {v:int:raw:00}     | -1     | does not fit the key format 00
      """)
  void refuses(String template, String value, String reason) {
    assertThatThrownBy(() -> KeyTemplate.parse('#', template).render(Map.of("v", value)::get))
        .isInstanceOf(KeyException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void refusesAnUnpairedSurrogate() {
    assertThatThrownBy(() -> KeyTemplate.parse('#', "{v:text}").render(name -> "a\uD83D"))
        .hasMessage("v has an unpaired surrogate, which a key cannot hold");
  }

  @Test
  void aBucketCanBeBoundByACoarserTime() {
    KeyTemplate template = KeyTemplate.parse('#', "R#{day(at):instant}");

    assertThat(template.render(Map.of("day(at)", "2020-01-02")::get)).isEqualTo("R#2020-01-02");
  }

  @Provide
  Arbitrary<String> templates() {
    return Arbitraries.of(
            "{",
            "}",
            "(",
            ")",
            ":",
            ",",
            "\\",
            "a",
            "#",
            "day",
            "shard",
            "4",
            "{a:text}",
            "{a:",
            "int",
            "raw",
            "instant",
            "{shard(4):a:int")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 20_000)
  void anyTextIsATemplateThatReadsBackOrOurOwnError(@ForAll("templates") String text) {
    KeyTemplate template;
    try {
      template = KeyTemplate.parse('#', text);
    } catch (KeyException e) {
      assertThat(e).hasMessageContaining("is damaged at character");
      return;
    }
    assertThat(KeyTemplate.parse('#', template.toString())).isEqualTo(template);
  }
}
