package dev.dynaloom.processor.internal.plan;

import static dev.dynaloom.processor.internal.plan.Reflect.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.AsyncQuery;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.DynaloomTable;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;

/** Three releases of one model on one table, while patterns move. */
class StandInsTest {
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();
  private static final String MODEL =
      """
      @Table(name = "ttt", entities = {Box.class, Shelf.class, Lid.class, Tag.class})
      @ItemCollection(name = "atSize", by = "size", members = {@Member(Shelf.class), @Member(Lid.class)%s}) interface Root {}
      @Entity record Shelf(@Id long id, long size) {}
      @Entity record Lid(@Id long id, long size) {}
      @Entity record Tag(@Id long id, long size) {}
      @Entity %s
      @AccessPattern(name = "cards", by = "size", sortBy = "rank", returns = Card.class)
      @AccessPattern(name = "sure", by = "size", sortBy = "desc(rank)", returns = Card.class, consistent = true)
      @AccessPattern(name = "ranked", by = "rank", consistent = %s)
      record Box(@Id long id, long size, int rank, %s label) {}
      record Card(long id, %4$s label) {}
      final class Parse implements Converter<Parse.Now, Parse.Before> {
        record Now(long label) {} record Before(String label) {}
        public Before toStored(Now now) { return new Before("no" + now.label()); }
        public Now fromStored(Before before) { return new Now(Long.parseLong(before.label().substring(2))); }
      }
      """;
  private static final String LATE =
      "@AccessPattern(name = \"late\", by = \"size\", sortBy = \"id\", shards = %d)";
  private static final List<ClassLoader> RELEASES = new ArrayList<>();

  private final Sandbox sandbox = Sandbox.open(Engine.MOTO);

  @BeforeAll
  static void compile(@TempDir Path locks) {
    for (String source :
        List.of(
            MODEL.formatted(", @Member(Tag.class)", "", false, "String"),
            MODEL.formatted(", @Member(Tag.class)", LATE.formatted(2), false, "String"),
            MODEL.formatted("", LATE.formatted(3) + " @UpgradedBy(Parse.class)", true, "long"))) {
      RELEASES.add(Compiled.accepting(locks, source));
    }
  }

  @BeforeEach
  void storeWithTheFirstRelease() {
    table(1).createTable();
    LongStream.rangeClosed(1, 4).forEach(id -> putBox(id, 7, (int) id));
  }

  @AfterEach
  void close() {
    sandbox.close();
  }

  @Test
  void leavingKeysAnswerOnlyOnceTheirOwnBackfillIsComplete() {
    DynaloomTable<?> newest = table(3);
    Query<?, ?> late = query(newest, "late", 7L);

    table(2).migrate().run(MigrationOptions.defaults());
    putBox(5, 7, 5);
    assertThatThrownBy(late::list).isInstanceOf(BackfillIncompleteException.class);

    table(2).migrate().run(FINAL);
    assertThat(
            sandbox.operationsOf(
                () -> assertThat(ids(late.list())).containsExactly(1L, 2L, 3L, 4L, 5L)))
        .filteredOn("Query"::equals)
        .hasSize(2);

    newest.migrate().run(FINAL);
    assertThat(
            sandbox.operationsOf(
                () -> assertThat(ids(late.list())).containsExactly(1L, 2L, 3L, 4L, 5L)))
        .containsExactly("GetItem", "Query", "Query", "Query");
    assertThat(sandbox.operationsOf(late::list)).doesNotContain("GetItem");
  }

  @Test
  void aRepairGivesTheNewKeysToWhatOldCodeWroteAfterTheFinalPass() {
    DynaloomTable<?> newest = table(3);
    newest.migrate().run(FINAL);
    putBox(5, 7, 5);
    assertThat(ids(query(newest, "late", 7L).list())).doesNotContain(5L);

    newest.repair();

    assertThat(ids(query(newest, "late", 7L).list())).containsExactly(1L, 2L, 3L, 4L, 5L);
    assertThat(ids(query(newest, "cards", 7L).list())).containsExactly(1L, 2L, 3L, 4L, 5L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cards", "sure"})
  void aCursorOfLeavingKeysPassesBetweenReleasesUntilTheNewKeysAreComplete(String pattern) {
    Query<?, ?> old = query(table(1), pattern, 7L);
    Query<?, ?> current = query(table(3), pattern, 7L);
    List<Object> all = ids(old.list());

    ResultPage<?> second = current.page(1, old.page(1, null).cursor().orElseThrow());
    String cursor = second.cursor().orElseThrow();
    assertThat(ids(second.items())).isEqualTo(all.subList(1, 2));
    assertThat(ids(old.page(5, cursor).items())).isEqualTo(all.subList(2, 4));

    table(3).migrate().run(FINAL);
    assertThatThrownBy(() -> current.page(5, cursor))
        .isInstanceOf(InvalidCursorException.class)
        .hasMessageContaining("start again");
    assertThatThrownBy(() -> current.pageBefore(5, cursor))
        .isInstanceOf(InvalidCursorException.class);
    assertThat(ids(current.list())).isEqualTo(all);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cards", "sure"})
  void fetchedRowsAreUpgradedBeforeTheyAreFilteredOrReturned(String pattern) {
    Function<Object, Object> labelIsThree = box -> call(call(box, "label"), "eq", 3L);
    Query<?, ?> three = (Query<?, ?>) call(query(table(3), pattern, 7L), "filter", labelIsThree);
    Object async = call(load(3, "RootAsyncTable"), "on", sandbox.asyncClient(), sandbox.name());

    assertThat(three.list()).map(card -> call(card, "label")).containsExactly(3L);
    assertThat(three.count()).isOne();
    assertThat(((AsyncQuery<?, ?>) call(call(async, "box"), pattern, 7L)).list().join())
        .map(card -> call(card, "label"))
        .containsExactlyInAnyOrder(1L, 2L, 3L, 4L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cards", "sure"})
  void aValueThatLeavesItsPlaceBeforeItIsFetchedIsSkipped(String pattern) {
    DynamoDbClient racing =
        sandbox.client(
            (request, engine) -> {
              if (request instanceof BatchGetItemRequest) {
                putBox(1, 8, 1);
                putBox(2, 7, 9);
                call(call(table(1), "box"), "delete", call(load(1, "BoxKey"), "of", 3L));
              }
              return engine.apply(request);
            });

    assertThat(
            ids(
                query(call(load(3, "RootTable"), "on", racing, sandbox.name()), pattern, 7L)
                    .list()))
        .containsExactly(4L);
  }

  @Test
  void aGlobalIndexDoesNotStandInForAConsistentRead() {
    Query<?, ?> ranked = query(table(3), "ranked", 2);

    assertThat(ids(ranked.list())).containsExactly(2L);
    assertThatThrownBy(((Query<?, ?>) call(ranked, "consistent"))::list)
        .isInstanceOf(BackfillIncompleteException.class);
  }

  @Test
  void aCollectionSkipsTheMemberThatItHasLost() {
    for (String type : List.of("Shelf", "Lid", "Tag")) {
      call(
          call(table(1), Population.accessor(type)),
          "put",
          Reflect.record(load(1, type), field -> 7L));
    }
    Object query = call(table(3), "atSize", 7L);
    Object whole = call(query, "get");

    assertThat(whole).asString().contains("Shelf[id=7", "Lid[id=7").doesNotContain("Tag");
    CollectionWalk.check(query, whole, 1, "atSize");
  }

  private void putBox(long id, long size, int rank) {
    Map<String, Object> fields = Map.of("id", id, "size", size, "rank", rank, "label", "no" + id);
    call(
        call(table(1), "box"),
        "put",
        Reflect.record(load(1, "Box"), field -> fields.get(field.getName())));
  }

  private DynaloomTable<?> table(int release) {
    return (DynaloomTable<?>)
        call(load(release, "RootTable"), "on", sandbox.client(), sandbox.name());
  }

  private static Query<?, ?> query(Object table, String pattern, Object argument) {
    return (Query<?, ?>) call(call(table, "box"), pattern, argument);
  }

  private static List<Object> ids(List<?> values) {
    return values.stream().map(value -> call(value, "id")).toList();
  }

  private static Class<?> load(int release, String name) {
    try {
      return RELEASES.get(release - 1).loadClass("test." + name);
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }
}
