package dev.dynaloom.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Annex;
import dev.dynaloom.acceptance.faults.AnnexTable;
import dev.dynaloom.acceptance.faults.Charter;
import dev.dynaloom.acceptance.faults.CharterKey;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.Friendship;
import dev.dynaloom.acceptance.faults.Membership;
import dev.dynaloom.acceptance.faults.NetworkAsyncTable;
import dev.dynaloom.acceptance.faults.NetworkFixture;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.Place;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.AsyncTableMaintenance;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.runtime.TableMaintenance;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LoadTest extends NetworkFixture {
  private static final TableLoadOptions REFUSING = TableLoadOptions.defaults();
  private static final TableLoadOptions REPLACING =
      REFUSING.withExisting(TableLoadOptions.Existing.REPLACE);
  private static final TableJobOptions JOB = TableJobOptions.defaults();

  private TableLoadResult load(TableLoadOptions options, Object... values) {
    return db.load(Stream.of(values), options);
  }

  private static Object[] graph() {
    return LongStream.range(10, 22)
        .boxed()
        .flatMap(
            id ->
                Stream.of(
                    new Person(id, "P" + id, id + "@example.com", 0, id),
                    new Membership(id, 1, id, "wrong")))
        .toArray();
  }

  @Test
  void valuesKeepTheirVersionsAndLinksGetTheirCopiesAndCounts() {
    assertThat(load(REFUSING, graph())).isEqualTo(new TableLoadResult(24, 0, 0, 0));

    assertThat(db.person().getByEmail("17@example.com"))
        .contains(new Person(17, "P17", "17@example.com", 0, 17));
    assertThat(titles()).hasSize(12).containsOnly("Chess");
    assertThat(db.club().edgeCounts(CHESS).total()).isEqualTo(12);
    assertSound();
  }

  @Test
  void timesAreKeptAndThoseLeftOutAreSet() {
    try (Sandbox other = Sandbox.open(Engine.MOTO)) {
      Instant now = Instant.parse("2030-01-01T00:00:00Z");
      AnnexTable annex =
          AnnexTable.on(
              other.client(), Faults.options(other).withClock(Clock.fixed(now, ZoneOffset.UTC)));
      annex.createTable();
      List<Annex.Poll> polls =
          List.of(poll(1, "a", now.minusSeconds(9), now.minusSeconds(5)), poll(2, "b", null, null));
      TableMaintenance table = annex;

      table.load(polls.stream(), REFUSING);

      assertThat(annex.poll().recent(1).list())
          .containsExactly(poll(2, "b", now, now), polls.get(0));
      assertThat(table.load(polls.stream(), REFUSING).skipped()).isEqualTo(2);
      Annex.Poll earlier = poll(2, "b", now.minusSeconds(8), now.minusSeconds(7));
      table.load(Stream.of(earlier), REPLACING);
      assertThat(annex.poll().recent(1).list()).containsExactly(polls.get(0), earlier);
    }
  }

  private static Annex.Poll poll(long id, String code, Instant created, Instant updated) {
    return new Annex.Poll(
        1, id, code, true, new Annex.Address("York", 1), Map.of(), created, updated);
  }

  @Test
  void anotherValueIsRefusedSkippedOrReplaced() {
    Person anna = new Person(1, "Anna", null, 0, 7);
    db.friendship().link(new Friendship(1, 2, 0, null, null));

    assertThatThrownBy(() -> load(REFUSING, anna))
        .isInstanceOf(AlreadyExistsException.class)
        .hasMessageContaining("withExisting");
    assertThat(load(REFUSING.withExisting(TableLoadOptions.Existing.SKIP), anna))
        .isEqualTo(new TableLoadResult(0, 0, 1, 0));
    assertThat(db.person().get(ANN).orElseThrow().name()).isEqualTo("Ann");
    assertThat(load(REPLACING, anna)).isEqualTo(new TableLoadResult(0, 1, 0, 0));

    assertThat(db.person().get(ANN)).contains(anna);
    assertThat(load(REFUSING, new Friendship(2, 1, 0, null, null)).skipped()).isOne();
    assertSound();
  }

  @Test
  void replacingRaisesALowerVersionOnceAndAddsToTheHistory() {
    load(REFUSING, new Charter(1, "a", 5));

    load(REPLACING, new Charter(1, "b", 2));
    load(REPLACING, new Charter(1, "b", 2));

    assertThat(db.charter().history(CharterKey.of(1)).list())
        .extracting(HistoryEntry::value)
        .containsExactlyInAnyOrder(new Charter(1, "a", 5), new Charter(1, "b", 6));
  }

  @Test
  void aValueThatARivalCreatesMeanwhileIsNotOverwritten() {
    TableMaintenance overtaken = overtakenBy(() -> db.place().create(new Place(2, 99)));

    TableLoadResult result =
        overtaken.load(
            Stream.of(new Place(2, 1)), REFUSING.withExisting(TableLoadOptions.Existing.SKIP));

    assertThat(result.skipped()).isOne();
    assertThat(db.place().get(PlaceKey.of(2))).contains(new Place(2, 99));
  }

  @Test
  void theLastValueOfAKeyWins() {
    assertThat(load(REPLACING, new Place(2, 1), new Place(2, 2), new Place(2, 3)))
        .isEqualTo(new TableLoadResult(1, 2, 0, 0));
    assertThat(db.place().get(PlaceKey.of(2))).contains(new Place(2, 3));
  }

  @Test
  void aHandlerHearsOfEachBadValueAndTheRestIsStored() {
    Map<Object, Class<?>> heard = new HashMap<>();
    Person twin = new Person(5, "Eve", "d@example.com", 0, 1);
    Person nameless = new Person(6, null, null, 0, 1);
    load(REFUSING, new Person(4, "Dee", "d@example.com", 0, 1));

    TableLoadResult result =
        load(
            REFUSING.withFailureHandler((value, failure) -> heard.put(value, failure.getClass())),
            "text",
            twin,
            nameless,
            member(1),
            member(99),
            member(2));

    assertThat(result).isEqualTo(new TableLoadResult(2, 0, 0, 4));
    assertThat(heard)
        .containsKeys("text", nameless)
        .containsEntry(twin, UniqueViolationException.class)
        .containsEntry(member(99), NotFoundException.class);
    assertThat(titles()).hasSize(2);
  }

  @Test
  void throttlingIsNoFaultOfAValue() {
    TableMaintenance throttled = with(Faults.failing(Faults.WRITE, Faults::throttling));

    assertThatThrownBy(
            () ->
                throttled.load(
                    Stream.of(new Place(2, 1)),
                    REFUSING.withFailureHandler((value, failure) -> {})))
        .isInstanceOf(ContentionException.class);
  }

  @Test
  void aKilledLoadIsRunAgain() {
    TableMaintenance doomed = with(Faults.crashingAt(Faults.nth(8, Faults.WRITE)));
    assertThatThrownBy(() -> doomed.load(Stream.of(graph()), REFUSING))
        .isInstanceOf(Faults.Crash.class);

    TableLoadResult again = load(REFUSING, graph());

    assertThat(again.skipped()).isBetween(1L, 7L);
    assertThat(again.created() + again.skipped()).isEqualTo(24);
    assertThat(db.person().get(PersonKey.of(10)).orElseThrow().version()).isEqualTo(10);
    assertSound();
  }

  @Test
  void aSavedPlacePassesOverTheSameValuesAndNoOthers() {
    TableJobOptions named = JOB.withSavedPlace("seed");
    TableJobOptions doomed =
        named
            .withRowsPerSecond(40)
            .withProgress(
                now -> {
                  if (now.seen() > 0) {
                    throw new Faults.Crash();
                  }
                });
    assertThatThrownBy(() -> load(REFUSING.withJob(doomed), graph()))
        .isInstanceOf(Faults.Crash.class);

    assertThatThrownBy(() -> load(REFUSING.withJob(named), Arrays.copyOfRange(graph(), 2, 24)))
        .hasMessageContainingAll("\"seed\"", "after 10 values");
    assertThat(load(REFUSING.withJob(named), graph())).isEqualTo(new TableLoadResult(14, 0, 0, 0));
    assertThat(rows.ofKind("_migration")).isEmpty();
  }

  @Test
  void workersShareEachTypeInTurnOnTheAsynchronousClient() {
    AsyncTableMaintenance async =
        NetworkAsyncTable.on(sandbox.asyncClient(), Faults.options(sandbox));
    List<Long> created = new ArrayList<>();

    for (String type : List.of("Person", "Membership")) {
      for (int worker = 0; worker < 2; worker++) {
        created.add(
            async
                .load(
                    Stream.of(graph()), REFUSING.withJob(JOB.withTypes(type).withWorker(worker, 2)))
                .join()
                .created());
      }
    }

    assertThat(created).allMatch(count -> count > 0 && count < 12);
    assertThat(titles()).hasSize(12);
    assertSound();
  }
}
