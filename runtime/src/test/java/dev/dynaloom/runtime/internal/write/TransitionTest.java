package dev.dynaloom.runtime.internal.write;

import static dev.dynaloom.runtime.internal.write.Things.COUNT;
import static dev.dynaloom.runtime.internal.write.Things.HOMES;
import static dev.dynaloom.runtime.internal.write.Things.KEY;
import static dev.dynaloom.runtime.internal.write.Things.NAME;
import static dev.dynaloom.runtime.internal.write.Things.RANK;
import static dev.dynaloom.runtime.internal.write.Things.STREET;
import static dev.dynaloom.runtime.internal.write.Things.VOTES;
import static dev.dynaloom.runtime.internal.write.Things.changing;
import static dev.dynaloom.runtime.internal.write.Things.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.rows.Write;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.runtime.internal.codec.Place;
import dev.dynaloom.runtime.internal.expression.Expr;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class TransitionTest {
  private static final Session PLAIN = Things.session(type -> type);
  private static final Session VERSIONED = Things.session(Things::versioned);
  private static final Map<String, AttributeValue> ROW = row(Map.of("count", fromN("2")));
  private static final Map<String, AttributeValue> EXPIRED =
      row(Map.of("count", fromN("2"), "_ttl", fromN("1")));
  private static final Step CREATE = Step.of(Write.Kind.CREATE, value(Map.of()));
  private static final Step PUT = Step.of(Write.Kind.PUT, value(Map.of()));
  private static final Step DELETE = Step.of(Write.Kind.DELETE, KEY);
  private static final Step RENAME = changing(u -> u.set(NAME, "new"));
  private static final Step ADD = changing(u -> u.add(COUNT, 1L));

  private static Map<String, AttributeValue> row(Map<String, AttributeValue> more) {
    Map<String, AttributeValue> row =
        value(Map.of("PK", fromS("T#1"), "SK", fromS("T#1"), "_type", fromS("T")));
    row.putAll(more);
    return row;
  }

  private static AttributeValue homes(String street) {
    return fromM(Map.of("h", fromM(Map.of("street", fromS(street), "flat", fromS("4b")))));
  }

  /** The table, the stored row, the steps, and an attribute with the value that it gets. */
  static Stream<Arguments> results() {
    Step move = changing(u -> u.set(Place.entry(HOMES, "h"), new Things.Home("Low Rd")));
    return Stream.of(
        arguments(PLAIN, ROW, List.of(ADD, ADD), "count", fromN("4")),
        arguments(PLAIN, null, List.of(CREATE, ADD), "count", fromN("1")),
        arguments(PLAIN, ROW, List.of(DELETE, CREATE), "count", null),
        arguments(PLAIN, EXPIRED, List.of(CREATE), "_ttl", null),
        arguments(PLAIN, ROW, List.of(changing(u -> u.add(RANK, 1L))), "rank", fromN("6")),
        arguments(
            PLAIN,
            ROW,
            List.of(changing(u -> u.add(Place.entry(VOTES, "a"), 1L))),
            "votes",
            fromM(Map.of("a", fromN("1")))),
        arguments(PLAIN, row(Map.of("other", fromS("x"))), List.of(PUT), "other", fromS("x")),
        arguments(
            PLAIN, row(Map.of("homes", homes("High St"))), List.of(move), "homes", homes("Low Rd")),
        arguments(
            PLAIN,
            ROW,
            List.of(ADD, ADD.onlyIf(Expr.is("count", fromN("2")))),
            "count",
            fromN("4")),
        arguments(VERSIONED, null, List.of(CREATE), "count", fromN("1")),
        arguments(VERSIONED, ROW, List.of(RENAME, RENAME), "count", fromN("3")),
        arguments(VERSIONED, ROW, List.of(changing(u -> {})), "count", fromN("2")),
        arguments(VERSIONED, EXPIRED, List.of(CREATE), "count", fromN("3")));
  }

  @ParameterizedTest
  @MethodSource("results")
  void givesTheNewValue(
      Session session,
      @Nullable Map<String, AttributeValue> stored,
      List<Step> steps,
      String attribute,
      @Nullable AttributeValue expected) {
    Transition transition = new Transition(session, Things.writeOf(session, steps), stored, 0);

    assertThat(Objects.requireNonNull(transition.after()).get(attribute)).isEqualTo(expected);
  }

  static Stream<Arguments> refusals() {
    Step inAbsent = changing(u -> u.in(Place.entry(HOMES, "h")).set(STREET, "s"));
    return Stream.of(
        arguments(PLAIN, ROW, List.of(CREATE), AlreadyExistsException.class),
        arguments(PLAIN, null, List.of(ADD), NotFoundException.class),
        arguments(PLAIN, EXPIRED, List.of(ADD), NotFoundException.class),
        arguments(PLAIN, ROW, List.of(DELETE, ADD), NotFoundException.class),
        arguments(PLAIN, null, List.of(DELETE.onlyIf(Expr.has("name"))), NotFoundException.class),
        arguments(
            PLAIN, ROW, List.of(ADD.onlyIf(Expr.lacks("rank"))), ConditionFailedException.class),
        arguments(PLAIN, ROW, List.of(inAbsent), ConditionFailedException.class),
        arguments(
            PLAIN, ROW, List.of(changing(u -> u.add(COUNT, 1, 0, 2))), TooLargeException.class),
        arguments(PLAIN, row(Map.of("_type", fromS("U"))), List.of(PUT), DynaloomException.class),
        arguments(
            PLAIN,
            row(Map.of("_layout", fromS(new Stamp(3, 2).toString()))),
            List.of(ADD),
            OutdatedCodeException.class),
        arguments(VERSIONED, ROW, List.of(PUT), VersionConflictException.class),
        arguments(
            VERSIONED,
            ROW,
            List.of(RENAME.onlyIf(Expr.is("count", fromN("1")))),
            VersionConflictException.class));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void refuses(
      Session session,
      @Nullable Map<String, AttributeValue> stored,
      List<Step> steps,
      Class<?> failure) {
    assertThatThrownBy(() -> new Transition(session, Things.writeOf(session, steps), stored, 0))
        .isExactlyInstanceOf(failure);
  }

  @Test
  void aVersionCarriesOnFromTheHistory() {
    assertThat(
            new Transition(VERSIONED, Things.writeOf(VERSIONED, List.of(CREATE)), null, 7)
                .version())
        .isEqualTo(8);
  }
}
