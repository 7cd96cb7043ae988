package dev.dynaloom.processor.internal.prove;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.key.Encoding;
import dev.dynaloom.internal.key.KeyException;
import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Text;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Transform;
import dk.brics.automaton.Automaton;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Holds the automata to the real encoders: a proof is only as good as these agree. */
class LanguagesTest {
  private static final Languages LANGUAGES = new Languages();

  record Case(KeyPart.Field field, char separator, String one, String other) {
    PossibleKeys shape() {
      return PossibleKeys.whole(
          new KeyTemplate(separator, List.of(field, new KeyPart.Literal("" + separator))),
          Map.of());
    }

    Optional<String> key(String value) {
      try {
        return Optional.of(shape().template().render(name -> name.equals("v") ? value : null));
      } catch (KeyException refused) {
        return Optional.empty();
      }
    }
  }

  @Property(tries = 3000, seed = "1")
  void everyKeyOfAnEncoderIsInItsLanguage(@ForAll("cases") Case sample) {
    Automaton language = LANGUAGES.of(sample.shape(), Map.of());

    sample.key(sample.one()).ifPresent(key -> assertThat(language.run(key)).as(key).isTrue());
  }

  @Property(tries = 3000, seed = "2")
  void sortedKeysAreProvedWholeAndComeInTheOrderOfTheirValues(@ForAll("sorted") Case sample) {
    Boundaries boundaries = new Boundaries(LANGUAGES);
    assertThat(boundaries.runOn(sample.shape(), 0)).isEmpty();
    assertThat(boundaries.undercut(sample.shape(), 0)).isEmpty();

    int byKey =
        Text.compare(
            sample.key(sample.one()).orElseThrow(), sample.key(sample.other()).orElseThrow());

    assertThat(Integer.signum(byKey))
        .isEqualTo(Integer.signum(sample.field().type().compare(sample.one(), sample.other())));
  }

  @Property(tries = 1000, seed = "3")
  void theShortestWordOfALanguageIsARealKey(@ForAll("cases") Case sample) {
    // The language of a format is larger than its keys.
    Assume.that(sample.field().format() == null);

    String word = Samples.word(LANGUAGES.of(sample.shape(), Map.of())).orElseThrow();

    assertThat(sample.shape().template().match(word)).as(word).isNotNull();
  }

  @Provide
  Arbitrary<Case> sorted() {
    return cases(
        Stream.of(ScalarType.values())
            .map(type -> new KeyPart.Field("v", type, Encoding.SORTED))
            .toList());
  }

  @Provide
  Arbitrary<Case> cases() {
    List<KeyPart.Field> fields = new ArrayList<>();
    for (ScalarType type : ScalarType.values()) {
      for (Transform transform : Transform.values()) {
        for (Encoding encoding : Encoding.values()) {
          if (transform.appliesTo(type)) {
            fields.add(new KeyPart.Field("v", type, encoding, transform, null));
          }
        }
      }
    }
    fields.add(new KeyPart.Field("v", ScalarType.INT, Encoding.RAW, Transform.NONE, "00000"));
    for (String format :
        List.of("yyyy-MM-dd'T'HH:mm:ss.SSSX", "d/M/yy h a", "yyyyDDD", "MMM dd, EEEE")) {
      fields.add(new KeyPart.Field("v", ScalarType.INSTANT, Encoding.RAW, Transform.NONE, format));
    }
    return cases(fields);
  }

  private static Arbitrary<Case> cases(List<KeyPart.Field> fields) {
    return Arbitraries.of(fields)
        .flatMap(
            field ->
                Combinators.combine(Arbitraries.of('#', '-'), values(field), values(field))
                    .as((separator, one, other) -> new Case(field, separator, one, other)));
  }

  private static Arbitrary<String> values(KeyPart.Field field) {
    // Formats are modelled for the years 1 to 9999.
    Arbitrary<Long> ordinary = Arbitraries.longs().between(-62_000_000_000L, 253_000_000_000L);
    Arbitrary<Long> seconds =
        field.format() != null
            ? ordinary
            : Arbitraries.oneOf(
                ordinary,
                Arbitraries.longs().between(-30_000_000_000_000_000L, 30_000_000_000_000_000L));
    Arbitrary<LocalDateTime> times =
        Combinators.combine(seconds, Arbitraries.integers().between(0, 999_999_999))
            .as((second, nano) -> LocalDateTime.ofEpochSecond(second, nano, ZoneOffset.UTC));
    return switch (field.type()) {
      case TEXT ->
          Arbitraries.of("a", "B", "#", "$", "-", ".", " ", "/", "\0", "é", "\uFFFF", "😀", "İ")
              .list()
              .ofMaxSize(4)
              .map(l -> String.join("", l));
      case BOOLEAN -> Arbitraries.of("true", "false");
      case INT -> Arbitraries.integers().map(String::valueOf);
      case LONG -> Arbitraries.longs().map(String::valueOf);
      case DECIMAL ->
          Combinators.combine(Arbitraries.longs(), Arbitraries.integers().between(-100, 100))
              .as((digits, scale) -> BigDecimal.valueOf(digits, scale).toString());
      case UUID ->
          Combinators.combine(Arbitraries.longs(), Arbitraries.longs())
              .as((a, b) -> new UUID(a, b).toString());
      case BINARY ->
          Arbitraries.bytes().array(byte[].class).ofMaxSize(3).map(HexFormat.of()::formatHex);
      case INSTANT -> times.map(time -> Times.format(time.toInstant(ZoneOffset.UTC)));
      case DATE -> times.map(time -> Times.format(time.toLocalDate()));
      case TIME -> times.map(time -> Times.format(time.toLocalTime()));
      case DATE_TIME -> times.map(Times::format);
      case YEAR_MONTH -> times.map(time -> Times.format(YearMonth.from(time)));
    };
  }
}
