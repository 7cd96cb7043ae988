package dev.dynaloom.internal.rows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.Relation;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WriteModelTest {
  @ParameterizedTest(name = "{1} of {0}, setting {2} and adding to {3}")
  @CsvSource({
    "Score,  CREATE, '',          '',     false",
    "Score,  PUT,    '',          '',     false",
    "Score,  UPDATE, note,        '',     false",
    "Score,  UPDATE, game points, '',     false",
    "Score,  UPDATE, points,      '',     true",
    "Score,  UPDATE, game,        points, true",
    "Score,  DELETE, '',          '',     false",
    "User,   PUT,    '',          '',     true",
    "User,   UPDATE, note,        '',     false",
    "User,   UPDATE, email,       '',     true",
    "User,   UPDATE, name,        '',     true",
    "User,   DELETE, '',          '',     true",
    "Page,   UPDATE, body,        '',     true",
    "Pass,   CHECK,  '',          '',     true",
    "Score,  CHECK,  '',          '',     false",
    "Friend, PUT,    '',          '',     true",
    "Friend, DELETE, '',          '',     true",
    "Score,  REWRITE,'',          '',     true"
  })
  void readsFirstWhereNoConditionCanStandIn(
      String type, Write.Kind kind, String assigned, String adjusted, boolean reads) {
    assertThat(of(type).readsValue(new Write(kind, names(assigned), names(adjusted)), true))
        .isEqualTo(reads);
  }

  @Test
  void aMirroredEdgeIsReadOnlyIfItsValueIsWanted() {
    Write update = new Write(Write.Kind.UPDATE, Set.of("note"), Set.of());

    assertThat(of("Friend").readsValue(update, true)).isTrue();
    assertThat(of("Friend").readsValue(update, false)).isFalse();
    assertThat(of("Friend").readsValue(new Write(Write.Kind.DELETE, Set.of(), Set.of()), false))
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({"Score, 1, 1, 1", "User, 1, 2, 2", "Page, 2, 3, 2", "Friend, 2, 2, 2"})
  void countsRows(String type, int copies, int created, int rewritten) {
    assertThat(of(type).copiesPerValue()).isEqualTo(copies);
    assertThat(of(type).rowsWritten(Write.Kind.CREATE)).isEqualTo(created);
    assertThat(of(type).rowsWritten(Write.Kind.REWRITE)).isEqualTo(rewritten);
  }

  @Test
  void knowsARelationFromBothSides() {
    assertThat(of("Friend").counted()).extracting(Reference::node).containsExactly("User", "User");
    assertThat(of("Friend").nodesRead(Write.of(Write.Kind.PUT))).hasSize(2);
    assertThat(of("Friend").nodesRead(Write.of(Write.Kind.UPDATE))).isEmpty();
    assertThat(of("User").copied()).containsExactly("name");
    assertThat(Relation.byCounter(of("User").copiers()))
        .extracting(Relation::counter)
        .containsExactly("_edges.Friend");
    assertThat(of("Score").children()).isEmpty();
  }

  private static WriteModel of(String type) {
    return new WriteModel(Layouts.TABLE, Layouts.TABLE.type(type));
  }

  private static Set<String> names(String words) {
    return words.isEmpty() ? Set.of() : Set.of(words.split(" "));
  }
}
