package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.OutdatedCodeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.Record;

class EventualCopiesTest extends PracticeFixture {
  private static final String BACKLOG = "_stale.Visit.clinicId";

  @Test
  void theConsumerBringsTheCopiesUpToDate() {
    addVisits(70, 1, null);

    db.clinic().update(NORTH, c -> c.city("Bath"));
    assertThat(db.visit().inCity("York").count()).isEqualTo(70);
    consume();

    assertThat(db.visit().inCity("Bath").count()).isEqualTo(70);
    assertThat(number(NORTH, BACKLOG)).isZero();
    assertClean();
  }

  @Test
  void noCursorIsLeftWhenTheLastStaleChildIsNotOnTheLastPage() {
    addVisits(1, 1, null);
    db.clinic().update(NORTH, c -> c.city("Bath"));
    db.visit().putAll(LongStream.range(100, 170).mapToObj(id -> visit(id, 1, null, "0")).toList());

    consume();

    assertThat(visit(1).city()).isEqualTo("Bath");
    assertThat(sandbox.rows()).noneMatch(row -> row.containsKey("_cursor.Visit.clinicId"));
  }

  @Test
  void anEdgesCopiesAreLeftToTheConsumerByOneRequest() {
    db.rota().link(new Rota(1, 1, null, null));

    assertThat(sandbox.operationsOf(() -> db.clinic().update(NORTH, c -> c.phone("1"))))
        .containsExactly("UpdateItem");
    consume();
    assertThat(db.rota().to(NORTH).list()).extracting(Rota::phone).containsExactly("1");

    db.clinic().update(NORTH, c -> c.phone("1"));
    assertClean();
  }

  @Test
  void aChildThatComesJustBeforeTheChangeIsInTheBacklog() {
    overtakenBy(() -> db.visit().create(visit(1, 1, null, "0")))
        .clinic()
        .update(NORTH, c -> c.city("Bath"));
    overtakenBy(() -> db.rota().link(new Rota(1, 1, null, null)))
        .clinic()
        .update(NORTH, c -> c.phone("1"));
    consume();

    assertThat(visit(1).city()).isEqualTo("Bath");
    assertClean();
  }

  @Test
  void childrenThatAreWrittenWithTheChangeAreNotInTheBacklog() {
    addVisits(3, 1, null);

    db.transaction(
        tx -> {
          tx.clinic().update(NORTH, c -> c.city("Bath"));
          tx.visit().delete(VisitKey.of(1));
          tx.visit().update(VisitKey.of(2), v -> v.at(9));
          tx.visit().create(visit(4, 1, null, "0"));
        });

    assertThat(number(NORTH, BACKLOG)).isEqualTo(2);
    consume();
    assertClean();
  }

  @Test
  void aStaleChildThatIsMovedOrDeletedLeavesTheBacklogAndAFreshOneDoesNot() {
    addVisits(3, 1, null);
    db.clinic().update(NORTH, c -> c.city("Bath"));
    db.visit().create(visit(4, 1, null, "0"));

    db.visit().delete(VisitKey.of(1));
    db.visit().update(VisitKey.of(2), v -> v.clinicId(2));
    db.visit().delete(VisitKey.of(4));

    assertThat(number(NORTH, BACKLOG)).isEqualTo(1);
  }

  @Test
  void aChildThatGoesStaleJustBeforeItsDeleteLeavesTheBacklog() {
    addVisits(2, 1, null);

    overtakenBy(() -> db.clinic().update(NORTH, c -> c.city("Bath")))
        .visit()
        .delete(VisitKey.of(1));

    assertThat(number(NORTH, BACKLOG)).isEqualTo(1);
  }

  @Test
  void aLateRecordBringsTheCurrentValueAndARepeatedOneNothing() {
    addVisits(2, 1, null);
    db.clinic().update(NORTH, c -> c.city("Bath"));
    Record late = recordOfNorth();
    db.clinic().update(NORTH, c -> c.city("Leeds"));

    db.changeConsumer().handle("stream", List.of(late));
    assertThat(db.visit().inCity("Leeds").count()).isEqualTo(2);

    assertThat(
            sandbox.operationsOf(() -> db.changeConsumer().handle("stream", List.of(late, late))))
        .containsExactly("GetItem");
    assertClean();
  }

  @Test
  void aBatchThatIsOvertakenByAnotherChangeCopiesThat() {
    addVisits(2, 1, null);
    db.clinic().update(NORTH, c -> c.city("Bath"));

    overtakenBy(() -> db.clinic().update(NORTH, c -> c.city("Leeds")))
        .changeConsumer()
        .handle("stream", List.of(recordOfNorth()));

    assertThat(db.visit().inCity("Leeds").count()).isEqualTo(2);
    assertClean();
  }

  @Test
  void aPassThatFindsNothingDoesNotAcknowledgeItsRecord() {
    addVisits(2, 1, null);
    db.clinic().update(NORTH, c -> c.city("Bath"));
    List<Record> writtenOff = new ArrayList<>();
    ChangeConsumer lagging =
        hiding(item -> true)
            .changeConsumer()
            .withFailureHandler((record, failure) -> writtenOff.add(record));

    assertThatThrownBy(() -> lagging.handle("stream", List.of(recordOfNorth())))
        .isInstanceOf(ChangeFailedException.class)
        .hasMessageContaining("An index may be lagging");

    assertThat(writtenOff).isEmpty();
    assertThat(db.repair().findings()).isEmpty();
    assertThat(db.visit().inCity("Bath").count()).isEqualTo(2);
  }

  @Test
  void theCursorWrapsRoundToAChildThatTheIndexShowedLate() {
    addVisits(60, 1, null);
    db.clinic().update(NORTH, c -> c.city("Bath"));

    hiding(item -> item.get("id").n().equals("1"))
        .changeConsumer()
        .handle("stream", List.of(recordOfNorth()));
    assertThat(row(NORTH)).containsKey("_cursor.Visit.clinicId");
    consume();

    assertThat(visit(1).city()).isEqualTo("Bath");
    assertClean();
  }

  @Test
  void aChildThatCannotTakeTheValueIsReportedAndHoldsUpNoOther() {
    addVisits(3, 1, null);
    plant(VisitKey.of(2), "at", AttributeValue.fromS("noon"));
    db.clinic().update(NORTH, c -> c.city("Bath"));
    List<RuntimeException> failures = new ArrayList<>();
    ChangeConsumer consumer =
        db.changeConsumer().withFailureHandler((record, failure) -> failures.add(failure));

    consumer.handle("stream", List.of(recordOfNorth()));
    consumer.handle("stream", List.of(recordOfNorth()));

    assertThat(number(NORTH, BACKLOG)).isEqualTo(1);
    assertThat(failures)
        .singleElement()
        .extracting(Throwable::getMessage)
        .asString()
        .contains("noon");
  }

  @Test
  void notEvenOneThatTheIndexDoesNotShowYet() {
    addVisits(2, 1, null);
    plant(VisitKey.of(2), "at", AttributeValue.fromS("noon"));
    db.clinic().update(NORTH, c -> c.city("Bath"));

    assertTheRecordComesAgainWhileTheFirstVisitLags();
  }

  @Test
  void alsoIfTheParentDoesNotCountTheRefusedOne() {
    addVisits(2, 1, null);
    plant(VisitKey.of(2), "at", AttributeValue.fromS("noon"));
    plant(VisitKey.of(2), "_in.clinicId", null);
    plant(NORTH, "_edges.Visit.clinicId", AttributeValue.fromN("1"));
    db.clinic().update(NORTH, c -> c.city("Bath"));

    assertTheRecordComesAgainWhileTheFirstVisitLags();
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 1"})
  void norOneThatOnlyALaterReleaseMayWrite(long newer, long unreadable) {
    addVisits(2, 1, null);
    plant(VisitKey.of(newer), "_layout", AttributeValue.fromS("9/9"));
    plant(VisitKey.of(unreadable), "at", AttributeValue.fromS("noon"));
    db.clinic().update(NORTH, c -> c.city("Bath"));
    ChangeConsumer consumer = db.changeConsumer().withFailureHandler((record, failure) -> {});

    assertThatThrownBy(() -> consumer.handle("stream", List.of(recordOfNorth())))
        .hasCauseInstanceOf(OutdatedCodeException.class);
  }

  @Test
  void aCursorThatRacingWritersLeftIsDropped() {
    plant(NORTH, "_cursor.Visit.clinicId", AttributeValue.fromS("a visit's key"));

    db.changeConsumer().handle("stream", List.of(recordOfNorth()));

    assertThat(row(NORTH)).doesNotContainKey("_cursor.Visit.clinicId");
  }

  private void assertTheRecordComesAgainWhileTheFirstVisitLags() {
    ChangeConsumer lagging =
        hiding(item -> item.get("id").n().equals("1"))
            .changeConsumer()
            .withFailureHandler((record, failure) -> {});

    assertThatThrownBy(() -> lagging.handle("stream", List.of(recordOfNorth())))
        .hasMessageContaining("An index may be lagging");
  }

  private PracticeTable hiding(Predicate<Map<String, AttributeValue>> lags) {
    return PracticeTable.on(
        sandbox.client(
            (request, engine) -> {
              DynamoDbResponse response = engine.apply(request);
              return response instanceof QueryResponse page
                  ? page.toBuilder()
                      .items(page.items().stream().filter(lags.negate()).toList())
                      .build()
                  : response;
            }),
        options());
  }

  private Record recordOfNorth() {
    Map<String, AttributeValue> row = row(NORTH);
    return Record.builder()
        .dynamodb(
            record -> record.keys(keyOf(NORTH)).oldImage(row).newImage(row).sequenceNumber("1"))
        .build();
  }
}
