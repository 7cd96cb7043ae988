package dev.dynaloom.internal.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.internal.key.KeyPart;
import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Times;
import dev.dynaloom.internal.key.Values;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.internal.layout.When;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PatternKeysTest {
  private static final List<String> TEXTS =
      List.of(
          "New",
          "New York",
          "New!",
          "Newark",
          "N",
          "York",
          "Yorkshire",
          "a",
          "A",
          "é",
          "\uE000",
          "😀");
  private static final List<String> AWKWARD_TEXTS =
      Stream.concat(TEXTS.stream(), Stream.of("", "#", "$", "-", ".", "New#", "New$", "New-", "\0"))
          .toList();
  private static final List<String> LONGS =
      List.of("" + Long.MIN_VALUE, "-10", "-5", "-1", "0", "2", "9", "10", "" + Long.MAX_VALUE);
  private static final List<String> DECIMALS =
      List.of("-100", "-1.55", "-1.5", "-1", "0", "0.001", "1", "1.5", "1.55", "100");
  private static final List<String> DATES =
      List.of("2024-02-29", "2024-03-01", "2024-03-09", "2024-03-10");
  private static final List<String> NATURALS = List.of("0", "1", "9", "10", "100", "999");
  private static final List<String> INSTANTS =
      Stream.of(
              "2024-03-01T23:59:59.999999999Z",
              "2024-03-02T00:00:00Z",
              "2024-03-02T07:05:28.991Z",
              "2024-03-02T07:05:29Z",
              "2024-03-02T07:05:29.017Z",
              "2024-03-03T00:00:00Z")
          .map(text -> Times.format(Instant.parse(text)))
          .toList();

  @Test
  void derivedKeysReadExactlyTheRange() {
    for (char separator : "#-".toCharArray()) {
      for (String prefix : List.of("", "T|")) {
        for (String rest : List.of("|", "|{id:text}")) {
          UnaryOperator<String> shape = field -> (prefix + field + rest).replace('|', separator);
          check(separator, shape.apply("{v:text:sorted}"), AWKWARD_TEXTS, true);
          check(separator, shape.apply("{v:long:sorted}"), LONGS, true);
          check(separator, shape.apply("{v:decimal:sorted}"), DECIMALS, true);
          check(separator, shape.apply("{v:instant:sorted}"), INSTANTS, true);
          check(separator, shape.apply("{day(v):instant:sorted}"), INSTANTS, true);
        }
      }
    }
  }

  @Test
  void handMadeKeysGiveExactlyTheRangeAfterTrimming() {
    for (String prefix : List.of("", "T#")) {
      for (String rest : List.of("", "#{id:text:raw}", "_x")) {
        check('#', prefix + "{v:text:raw}" + rest, TEXTS, false);
        check('#', prefix + "{v:long:raw}" + rest, LONGS, false);
        check('#', prefix + "{v:instant:raw}" + rest, INSTANTS, false);
        check('#', prefix + "{v:instant:raw:yyyy-MM-dd}" + rest, INSTANTS, false);
        check('#', prefix + "{v:date:raw}" + rest, DATES, true);
        check('#', prefix + "{v:date:raw:yyyyMMdd}" + rest, DATES, true);
        check('#', prefix + "{v:date:raw:yyyyMM}" + rest, DATES, false);
        check('#', prefix + "{v:int:raw:000}" + rest, NATURALS, true);
        check('#', prefix + "{day(v):instant:raw}" + rest, INSTANTS, true);
      }
    }
  }

  @Test
  void findsTimesThatOtherProgramsSpeltShorter() {
    PatternKeys keys = keys('#', "p#{v:date_time:raw}", AttributeType.S);
    String noon = Times.format(LocalDateTime.parse("2020-06-21T12:00"));
    for (String stored : List.of("2020-06-21T12:00", "2020-06-21T12:00:00", noon)) {
      Values row = Map.of("PK", "P", "SK", "p#" + stored)::get;

      assertThat(condition(keys, new Range(Range.Kind.BETWEEN, noon, noon)).matches(row)).isTrue();
      assertThat(condition(keys, Range.of(Range.Kind.BELOW, noon)).matches(row)).isFalse();
      assertThat(condition(keys, Range.of(Range.Kind.ABOVE, noon)).matches(row)).isFalse();
    }
  }

  @Test
  void comparesANumericKeyAsANumber() {
    PatternKeys keys = keys('#', "{v:long:raw}", AttributeType.N);

    assertThat(condition(keys, Range.of(Range.Kind.ABOVE, "9")))
        .hasToString("PK = \"P\" AND SK > 9");
    assertThat(condition(keys, new Range(Range.Kind.BETWEEN, "9", "10")).isImpossible()).isFalse();
    assertThat(
            condition(keys, Range.of(Range.Kind.AT_LEAST, "9"))
                .matches(Map.of("PK", "P", "SK", "10")::get))
        .isTrue();
  }

  @Test
  void testsMultiAttributeKeysOneByOne() {
    List<KeyTemplate> templates =
        Stream.of("{a:text:raw}", "{b:text:raw}", "{c:text:raw}", "{d:int:raw}")
            .map(text -> KeyTemplate.parse('#', text))
            .toList();
    IndexLayout index =
        new IndexLayout(
            "G",
            IndexLayout.Kind.GLOBAL,
            List.of(TypedAttribute.string("a"), TypedAttribute.string("b")),
            List.of(TypedAttribute.string("c"), new TypedAttribute("d", AttributeType.N)),
            IndexLayout.Projection.ALL,
            List.of());
    Placement placement =
        new Placement("G", templates.subList(0, 2), templates.subList(2, 4), When.ALWAYS);
    RowLayout row =
        RowLayout.of(
            "T",
            RowLayout.Role.MAIN,
            Placement.inTable(templates.get(0), templates.get(1)),
            placement);
    PatternKeys keys =
        new PatternKeys(
            layout(IndexLayout.table("PK", "SK"), List.of(index), row),
            PatternLayout.query(
                "T.p", List.of("T"), placement, List.of("a", "b"), List.of("c", "d")));

    assertThat(keys.describe()).isEqualTo("a = \"{a}\" AND b = \"{b}\"");
    assertThat(keys.conditions(List.of("1", "2", "3"), Range.of(Range.Kind.BELOW, "4")).get(0))
        .hasToString("a = \"1\" AND b = \"2\" AND c = \"3\" AND d < 4");
  }

  @Test
  void refusesWhatNoRequestCouldAsk() {
    PatternKeys numbers = keys('#', "T#{v:long:sorted}#", AttributeType.S);
    PatternKeys texts = keys('#', "T#{v:text:sorted}#", AttributeType.S);

    assertThatThrownBy(() -> condition(numbers, new Range(Range.Kind.BETWEEN, "10", "9")))
        .hasMessageStartingWith("The range of v is reversed: 10 sorts after 9");
    assertThatThrownBy(() -> condition(numbers, Range.of(Range.Kind.STARTS_WITH, "1")))
        .hasMessageContaining("not stored as text");
    assertThatThrownBy(() -> condition(texts, Range.of(Range.Kind.AT_LEAST, "x".repeat(1024))))
        .hasMessage("The arguments of T.p make SK 1026 bytes long, and the limit is 1024");
  }

  /** Tries every range over the values on every value's row, and on rows of neighbouring types. */
  private static void check(char separator, String sort, List<String> values, boolean readsNoMore) {
    PatternKeys keys = keys(separator, sort, AttributeType.S);
    KeyTemplate template = KeyTemplate.parse(separator, sort);
    KeyPart.Field field = template.fields().get(0);
    for (Range range : ranges(field, values)) {
      KeyCondition condition = condition(keys, range);
      for (String value : values) {
        String key = template.render(Map.of("v", value, "id", "z")::get);
        Values row = Map.of("PK", "P", "SK", key, "v", value)::get;
        boolean expected = isIn(field, range, value);

        assertThat(
                !condition.isImpossible()
                    && (readsNoMore ? condition.reads(row) : condition.matches(row)))
            .as("%s: %s on %s", range, condition, key)
            .isEqualTo(expected);
      }
      if (sort.startsWith("T")) {
        for (String type : List.of("S", "T2", "Ta", "U")) {
          assertThat(condition.reads(Map.of("PK", "P", "SK", type + separator + "5")::get))
              .isFalse();
        }
      }
    }
  }

  private static List<Range> ranges(KeyPart.Field field, List<String> values) {
    List<Range> ranges = new ArrayList<>();
    for (String low : values) {
      for (Range.Kind kind : Range.Kind.values()) {
        if (kind != Range.Kind.STARTS_WITH || field.type() == ScalarType.TEXT) {
          ranges.add(Range.of(kind, low));
        }
      }
      values.stream()
          .filter(high -> order(field, low, high) < 0)
          .forEach(high -> ranges.add(new Range(Range.Kind.BETWEEN, low, high)));
    }
    return ranges;
  }

  private static boolean isIn(KeyPart.Field field, Range range, String value) {
    int order = order(field, value, range.low());
    return switch (range.kind()) {
      case BETWEEN -> order >= 0 && order(field, value, range.high()) <= 0;
      case AT_LEAST -> order >= 0;
      case ABOVE -> order > 0;
      case AT_MOST -> order <= 0;
      case BELOW -> order < 0;
      case STARTS_WITH -> value.startsWith(range.low());
    };
  }

  private static int order(KeyPart.Field field, String left, String right) {
    if (field.type().isNumber()) {
      return new BigDecimal(left).compareTo(new BigDecimal(right));
    }
    if (field.transform().isBucket()) {
      return left.substring(0, 10).compareTo(right.substring(0, 10));
    }
    return Arrays.compareUnsigned(
        left.getBytes(StandardCharsets.UTF_8), right.getBytes(StandardCharsets.UTF_8));
  }

  private static KeyCondition condition(PatternKeys keys, Range range) {
    return keys.conditions(List.of(), range).get(0);
  }

  private static PatternKeys keys(char separator, String sort, AttributeType type) {
    KeyTemplate template = KeyTemplate.parse(separator, sort);
    Placement key = Placement.inTable(KeyTemplate.parse(separator, "P"), template);
    IndexLayout primary =
        new IndexLayout(
            null,
            IndexLayout.Kind.TABLE,
            List.of(TypedAttribute.string("PK")),
            List.of(new TypedAttribute("SK", type)),
            IndexLayout.Projection.ALL,
            List.of());
    return new PatternKeys(
        layout(primary, List.of(), RowLayout.of("T", RowLayout.Role.MAIN, key)),
        PatternLayout.query(
            "T.p", List.of("T"), key, List.of(), List.of(template.fields().get(0).name())));
  }

  private static Layout layout(IndexLayout primary, List<IndexLayout> indexes, RowLayout row) {
    TypeLayout type = TypeLayout.of("T", List.of(), List.of(), List.of(row));
    return new Layout(
        "t",
        primary,
        indexes,
        "_type",
        null,
        false,
        List.of(type),
        List.of(),
        List.of(),
        List.of());
  }
}
