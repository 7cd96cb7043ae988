package dev.dynaloom.runtime.internal.write;

import static dev.dynaloom.runtime.internal.write.Things.COUNT;
import static dev.dynaloom.runtime.internal.write.Things.GROUP;
import static dev.dynaloom.runtime.internal.write.Things.HOMES;
import static dev.dynaloom.runtime.internal.write.Things.KEY;
import static dev.dynaloom.runtime.internal.write.Things.NAME;
import static dev.dynaloom.runtime.internal.write.Things.STREET;
import static dev.dynaloom.runtime.internal.write.Things.VOTES;
import static dev.dynaloom.runtime.internal.write.Things.changing;
import static dev.dynaloom.runtime.internal.write.Things.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;

import dev.dynaloom.internal.layout.TypeLayout.Trait;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.internal.codec.FieldOperands;
import dev.dynaloom.runtime.internal.codec.Place;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BlindRulesTest {
  private static final Session PLAIN = Things.session(type -> type);
  private static final Session VERSIONED = Things.session(Things::versioned);
  private static final Session DEEP =
      Things.session(type -> type.with(Trait.READ_TO_ASSIGN, List.of("homes")));
  private static final Things.Home HOME = new Things.Home("High St");
  private static final Step PUT = Step.of(Write.Kind.PUT, value(Map.of()));
  private static final Step CHECK = Step.of(Write.Kind.CHECK, KEY).onlyIf(Expr.has("name"));
  private static final Step ADD = changing(u -> u.add(COUNT, 1L));

  private static Arguments row(String what, Session session, Step... steps) {
    return arguments(what, Things.writeOf(session, List.of(steps)));
  }

  private static Step votes(String... keys) {
    return changing(u -> Stream.of(keys).forEach(key -> u.add(Place.entry(VOTES, key), 1L)));
  }

  private static Step homes(int count) {
    return changing(
        u -> IntStream.range(0, count).forEach(i -> u.set(Place.entry(HOMES, "h" + i), HOME)));
  }

  static Stream<Arguments> blind() {
    return Stream.of(
        row("a put", PLAIN, PUT),
        row(
            "a put of a stored version",
            VERSIONED,
            Step.of(Write.Kind.PUT, value(Map.of("count", fromN("2"))))),
        row("a delete", PLAIN, Step.of(Write.Kind.DELETE, KEY)),
        row("a check", PLAIN, CHECK),
        row("an add beside a check", PLAIN, ADD, CHECK),
        row(
            "all of an index key",
            PLAIN,
            changing(
                u -> {
                  u.set(GROUP, "g");
                  u.set(NAME, "n");
                })),
        row("two entries of one map", PLAIN, votes("a", "a.b")),
        row("records in a map", PLAIN, homes(20)),
        row(
            "a field beside a deep list",
            DEEP,
            changing(u -> u.in(Place.entry(HOMES, "h")).set(STREET, "s"))),
        row(
            "a condition inside a defaulted map",
            PLAIN,
            ADD.onlyIf(Expr.of(FieldOperands.of(Place.entry(VOTES, "a")).eq(1L)))),
        row(
            "a condition on whole records",
            PLAIN,
            ADD.onlyIf(Expr.of(FieldOperands.of(HOMES).ne(Map.of("h", HOME))))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("blind")
  void needsNoRead(String what, ValueWrite write) {
    assertThat(BlindRules.allowSteps(write, true)).as(what).isTrue();
  }

  static Stream<Arguments> readFirst() {
    Expr tooLong =
        IntStream.range(0, 100).mapToObj(i -> Expr.has("a" + i)).reduce(Expr::or).orElseThrow();
    return Stream.of(
        row("a put of a first version", VERSIONED, PUT),
        row("a put beside a check", PLAIN, PUT, CHECK),
        row("two updates", PLAIN, ADD, ADD),
        row("an update of nothing", PLAIN, changing(u -> {})),
        row("half of an index key", PLAIN, changing(u -> u.set(NAME, "n"))),
        row(
            "one field twice",
            PLAIN,
            changing(
                u -> {
                  u.add(COUNT, 1L);
                  u.add(COUNT, 1L);
                })),
        row("one entry twice", PLAIN, votes("a", "a")),
        row(
            "a map and its entry",
            PLAIN,
            changing(
                u -> {
                  u.remove(VOTES);
                  u.remove(Place.entry(VOTES, "a"));
                })),
        row(
            "a record and its field",
            PLAIN,
            changing(
                u -> {
                  u.in(Place.entry(HOMES, "h")).set(STREET, "s");
                  u.remove(Place.entry(HOMES, "h"));
                })),
        row("too many records", PLAIN, homes(50)),
        row("a record beside a deep list", DEEP, homes(1)),
        row("a condition on a default", PLAIN, ADD.onlyIf(Expr.has("rank"))),
        row("a long condition", PLAIN, ADD.onlyIf(tooLong)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("readFirst")
  void readsFirst(String what, ValueWrite write) {
    assertThat(BlindRules.allowSteps(write, true)).as(what).isFalse();
  }
}
