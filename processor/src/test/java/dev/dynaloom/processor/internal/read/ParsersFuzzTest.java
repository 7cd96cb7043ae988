package dev.dynaloom.processor.internal.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.model.Structure;
import dev.dynaloom.processor.internal.model.Template;
import dev.dynaloom.processor.internal.model.WhenClauses;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Any text gives a value that prints back to itself, or a refusal. Nothing else is thrown. */
class ParsersFuzzTest {
  private static final Structure ITEM =
      Models.read(
              """
      @Table(name = "abc", entities = A.class) interface Root {}
      enum Status { OPEN, HELD, and }
      @Entity record A(@Id long n, Status s, @Nullable String t, boolean b, Instant at, LocalDate d, List<String> l, @Nullable Long in) {}
      """)
          .items()
          .get(0)
          .structure();

  @Property(tries = 10_000, seed = "1")
  void conditions(@ForAll("conditions") String text) throws Refusal {
    WhenClauses parsed = orNull(() -> WhenParser.parse(text, ITEM::field));
    if (parsed != null) {
      assertThat(WhenParser.parse(parsed.toString(), ITEM::field)).isEqualTo(parsed);
    }
  }

  @Property(tries = 10_000, seed = "2")
  void templates(@ForAll("templates") String text) throws Refusal {
    List<Template.Segment> parsed = orNull(() -> TemplateParser.parse(text, ITEM::field));
    if (parsed != null) {
      assertThat(TemplateParser.parse(new Template("PK", parsed).toString(), ITEM::field))
          .isEqualTo(parsed);
    }
  }

  @Test
  void textAsLongAsAnAnnotationAllowsDoesNotOverflowTheStack() throws Refusal {
    String quotes = "a''".repeat(20_000);
    assertThat(WhenParser.parse("t = '" + quotes + "'", ITEM::field).clauses().get(0).values())
        .containsExactly("a'".repeat(20_000));
    assertThatThrownBy(() -> WhenParser.parse("(".repeat(60_000), ITEM::field))
        .isInstanceOf(Refusal.class);
    assertThatThrownBy(
            () -> TemplateParser.parse("{at:" + "[".repeat(30_000) + "yyyy}", ITEM::field))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void conditionsThatMeanTheSameAreEqual() throws Refusal {
    assertThat(WhenParser.parse("s IN(OPEN,HELD,OPEN)AND n=007", ITEM::field))
        .isEqualTo(WhenParser.parse("n in (7) and s in (HELD, OPEN)", ITEM::field));
  }

  @Test
  void doubledBracesAreText() throws Refusal {
    assertThat(TemplateParser.parse("{{{n:00}}}", ITEM::field))
        .containsExactly(
            new Template.Literal("{"),
            new Template.Placeholder(ITEM.fields().get(0), 2, null),
            new Template.Literal("}"));
  }

  @Provide
  Arbitrary<String> conditions() {
    Arbitrary<String> clause =
        Arbitraries.of(
            "s = OPEN",
            "s not in (HELD, and)",
            "t is present",
            "t != 'it''s'",
            "t in ('', ' and ')",
            "n = -7",
            "b = true",
            "in is absent");
    return damaged(
        clause.list().ofMinSize(1).ofMaxSize(3).map(clauses -> String.join(" and ", clauses)),
        "'(),=!- 9");
  }

  @Provide
  Arbitrary<String> templates() {
    Arbitrary<String> segment =
        Arbitraries.of(
            "o#",
            "{n}",
            "{n:000}",
            "{at:yyyy-MM-dd'T'HH}",
            "{d:[yyyy]}",
            "{{",
            "}}",
            "{t}",
            "\uD83D\uDE00");
    return damaged(
        segment.list().ofMaxSize(4).map(segments -> String.join("", segments)), "{}:'[]0#ypVH");
  }

  /** Sound text, the same with a piece cut out or put in, and noise. */
  private static Arbitrary<String> damaged(Arbitrary<String> sound, String awkward) {
    Arbitrary<String> noise = Arbitraries.strings().withCharRange('\0', '\uFFFF').ofMaxLength(8);
    Arbitrary<String> insert =
        Arbitraries.oneOf(Arbitraries.strings().withChars(awkward).ofMaxLength(3), noise);
    Arbitrary<String> edited =
        sound.flatMap(
            text ->
                Arbitraries.integers()
                    .between(0, text.length())
                    .tuple2()
                    .flatMap(
                        cut ->
                            insert.map(
                                piece ->
                                    text.substring(0, Math.min(cut.get1(), cut.get2()))
                                        + piece
                                        + text.substring(Math.max(cut.get1(), cut.get2())))));
    return Arbitraries.oneOf(sound, edited, edited, noise);
  }

  private interface Parse<T> {
    T run() throws Refusal;
  }

  private static <T> T orNull(Parse<T> parse) {
    T parsed;
    try {
      parsed = parse.run();
    } catch (Refusal refused) {
      parsed = null;
    }
    Statistics.collect(parsed != null);
    Statistics.coverage(
        coverage -> {
          coverage.check(true).percentage((Double share) -> share > 10);
          coverage.check(false).percentage((Double share) -> share > 10);
        });
    return parsed;
  }
}
