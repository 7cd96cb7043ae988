package dev.dynaloom.runtime.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import dev.dynaloom.internal.layout.When.Operator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class ExprTest {
  private static final Path MAP = Path.of("map");
  private static final Map<String, AttributeValue> ROW =
      Map.of(
          "n", fromN("10"),
          "s", fromS("h\u00e9llo"),
          "null", fromNul(true),
          "set", fromSs(List.of("a", "b")),
          "map", fromM(Map.of("a.b", fromL(List.of(fromN("1"), fromS("x"))))));
  private static final Expr YES = Expr.has("n");
  private static final Expr NO = Expr.has("none");

  /** Reads every stored value as "read", and surely does not if there is none. */
  private static final Expr AS_READ =
      new AsRead(
          new Expr.Compare(Path.of("s"), Operator.EQ, fromS("read")),
          stored -> fromS("read"),
          () -> Expr.has("s"));

  static Stream<Arguments> answers() {
    Path list = MAP.entry("a.b");
    return Stream.of(
        arguments(Expr.is("n", fromN("1.0E1")), true),
        arguments(Expr.is("n", fromS("10")), false),
        arguments(Expr.is("set", fromSs(List.of("b", "a"))), true),
        arguments(Expr.is("null", null), false),
        arguments(Expr.isPresent(Path.of("null")), false),
        arguments(Expr.compare("n", Operator.GT, fromN("9")), true),
        arguments(Expr.compare("n", Operator.LT, fromS("9")), false),
        arguments(Expr.compare("none", Operator.NE, fromN("9")), true),
        arguments(Expr.compare("none", Operator.LE, fromN("9")), false),
        arguments(new Expr.In(Path.of("n"), List.of(fromN("1"), fromN("10"))), true),
        arguments(new Expr.StartsWith(Path.of("s"), "H"), false),
        arguments(new Expr.Contains(Path.of("s"), fromS("ll")), true),
        arguments(new Expr.Contains(Path.of("set"), fromS("ab")), false),
        arguments(new Expr.Contains(list, fromN("1")), true),
        arguments(new Expr.Has(list.element(1), true), true),
        arguments(new Expr.Has(list.element(2), true), false),
        arguments(new Expr.Has(MAP.entry("a").entry("b"), true), false),
        arguments(new Expr.Has(Path.of("n").entry("x"), false), true),
        arguments(Expr.noLargerThan(list, AttributeValue.Type.L, 1), false),
        arguments(Expr.noLargerThan(list, AttributeValue.Type.M, 1), true),
        arguments(YES.and(NO), false),
        arguments(NO.or(YES), true),
        arguments(YES.and(NO).negate(), true),
        arguments(AS_READ, true),
        arguments(AS_READ.negate(), false));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void judgesARow(Expr condition, boolean expected) {
    assertThat(condition.test(ROW)).isEqualTo(expected);
  }

  static Stream<Arguments> renderings() {
    return Stream.of(
        arguments(
            new Expr.Has(MAP.entry("a.b").element(2).entry("map"), true),
            "attribute_exists(#n0.#n1[2].#n0)"),
        arguments(
            YES.or(NO).and(YES),
            "(attribute_exists(#n0) OR attribute_exists(#n1)) AND attribute_exists(#n0)"),
        arguments(YES.negate().negate(), "attribute_exists(#n0)"),
        arguments(AS_READ.sufficient(), "#n0 = :v0"),
        arguments(AS_READ.negate().sufficient(), "NOT (attribute_exists(#n0))"),
        arguments(
            YES.and(AS_READ.negate()).negate().sufficient(),
            "NOT (attribute_exists(#n0) AND NOT (#n1 = :v0))"));
  }

  @ParameterizedTest
  @MethodSource("renderings")
  void isRendered(Expr condition, String expected) {
    assertThat(condition.render(new Placeholders())).isEqualTo(expected);
  }

  @Test
  void theDeepestConditionFitsTheStack() {
    Expr deep = AS_READ;
    while (deep.depth() < 498) {
      deep = deep.or(NO).negate();
    }

    assertThat(deep.isExact()).isFalse();
    assertThat(deep.sufficient().attributes()).containsExactly("s", "none");
  }

  @Test
  void cursorsAndTokensKnowATestOfRecordsByItsStoredForm() {
    assertThat(ExprText.canonical(AS_READ.negate()))
        .isEqualTo(ExprText.canonical(Expr.is("s", fromS("read")).negate()));
    assertThat(YES.or(AS_READ.negate()).isExact()).isFalse();
    assertThat(YES.or(AS_READ.negate()).sufficient().isExact()).isTrue();
  }
}
