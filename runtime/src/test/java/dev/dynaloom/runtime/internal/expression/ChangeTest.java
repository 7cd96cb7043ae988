package dev.dynaloom.runtime.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class ChangeTest {
  private static final AttributeValue NULL = fromNul(true);
  private static final AttributeValue ONE = fromN("1");
  private static final AttributeValue A = fromSs(List.of("a"));
  private static final Change.Direct SET = new Change.Assign("x", ONE);
  private static final Change.Direct REMOVE = new Change.Assign("x", null);
  private static final Change.Direct ADD =
      new Change.Add("x", BigDecimal.ONE, new Change.Bounds(0, 9));
  private static final Change.Direct APPEND = new Change.Append("x", fromL(List.of(ONE)));
  private static final Change.Direct TAKE = new Change.Members("x", A, false);

  private static NestedChange inMap(Change.Direct change) {
    return new NestedChange(new UntypedTarget(Path.of("x").entry("k"), 0), change);
  }

  private static NestedChange inRecord(Change.Direct change) {
    return new NestedChange(new UntypedTarget(Path.of("x").entry("k"), 1), change);
  }

  private static AttributeValue entry(AttributeValue value) {
    return fromM(Map.of("k", value));
  }

  /** The change, the old value, the new one, and whether DynamoDB can be left to do it. */
  static Stream<Arguments> results() {
    return Stream.of(
        arguments(SET, NULL, ONE, true),
        arguments(REMOVE, ONE, null, true),
        arguments(ADD, null, ONE, true),
        arguments(ADD, NULL, ONE, false),
        arguments(ADD, fromN("8"), fromN("9"), true),
        arguments(APPEND, fromL(List.of(A)), fromL(List.of(A, ONE)), true),
        arguments(new Change.Members("x", A, true), A, A, true),
        arguments(TAKE, A, null, true),
        arguments(TAKE, NULL, null, false),
        arguments(TAKE, fromL(List.of(fromS("a"))), null, false),
        arguments(inMap(SET), fromM(Map.of("j", A)), fromM(Map.of("j", A, "k", ONE)), true),
        arguments(inMap(SET), null, entry(ONE), false),
        arguments(inMap(REMOVE), entry(ONE), fromM(Map.of()), true),
        arguments(inMap(REMOVE), null, null, false),
        arguments(inMap(ADD), entry(ONE), entry(fromN("2")), true),
        arguments(inMap(ADD), entry(NULL), entry(ONE), false),
        arguments(inMap(ADD), NULL, entry(ONE), false),
        arguments(inRecord(APPEND), fromM(Map.of()), entry(fromL(List.of(ONE))), true),
        arguments(inRecord(TAKE), entry(A), fromM(Map.of()), true),
        arguments(inRecord(TAKE), entry(fromL(List.of())), fromM(Map.of()), false));
  }

  @ParameterizedTest
  @MethodSource("results")
  void givesTheNewValue(
      Change change,
      @Nullable AttributeValue old,
      @Nullable AttributeValue expected,
      boolean blind) {
    Map<String, AttributeValue> row = old == null ? Map.of() : Map.of("x", old);

    assertThat(
            change instanceof NestedChange
                ? change.applyAsRead(old, same -> same)
                : change.apply(old))
        .isEqualTo(expected);
    assertThat(change.premises().stream().allMatch(premise -> premise.test(row))).isEqualTo(blind);
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments(inMap(ADD), entry(fromN("9")), "would overflow"),
        arguments(inRecord(SET), NULL, "has no x in which to change x.k"),
        arguments(inRecord(REMOVE), NULL, "has no x in which to change x.k"),
        arguments(inMap(SET), ONE, "stores x with type N"),
        arguments(inMap(APPEND), entry(A), "stores x.k with type SS"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void isRefusedByItsPremisesAndInProcess(NestedChange change, AttributeValue old, String why) {
    assertThat(change.premises()).anyMatch(premise -> !premise.test(Map.of("x", old)));
    assertThatThrownBy(() -> change.applyAsRead(old, same -> same)).hasMessageContaining(why);
  }

  static Stream<Arguments> wrongTypes() {
    return Stream.of(
        arguments(ADD, fromS("41")),
        arguments(new Change.Add("x", 1), fromS("41")),
        arguments(APPEND, fromS("keep")),
        arguments(TAKE, fromM(Map.of())),
        arguments(TAKE, fromL(List.of(NULL))));
  }

  @ParameterizedTest
  @MethodSource("wrongTypes")
  void whatCannotBeReadIsNotOverwritten(Change.Direct change, AttributeValue old) {
    assertThat(change.premises()).anyMatch(premise -> !premise.test(Map.of("x", old)));
    assertThatThrownBy(() -> change.applyAsRead(old, same -> same))
        .hasMessageContaining("stores x with type " + old.type());
  }

  @Test
  void anotherTypeIsChangedAsItIsRead() {
    assertThat(TAKE.applyAsRead(fromL(List.of(ONE)), list -> A)).isNull();
  }

  @Test
  void aSumMustFitAFloat() {
    Change add = new Change.Add("x", new BigDecimal("3e38"), Change.Bounds.OF_FLOAT);

    assertThat(add.apply(fromN("4e37"))).isEqualTo(fromN("34" + "0".repeat(37)));
    assertThat(add.apply(fromN("4.028235e37"))).isEqualTo(fromN("34028235" + "0".repeat(31)));
    assertThatThrownBy(() -> add.apply(fromN("3e38"))).hasMessageContaining("would overflow");
  }

  @Test
  void eachClauseIsRenderedOnce() {
    List<Change> changes =
        List.of(
            new Change.Assign("a", ONE),
            new Change.Add("b", 1),
            inMap(ADD),
            new Change.Assign("c", null));

    assertThat(Change.render(changes, new Placeholders()))
        .isEqualTo("SET #n0=:v0,#n2.#n3=if_not_exists(#n2.#n3, :v2) + :v3 REMOVE #n4 ADD #n1 :v1");
  }
}
