package dev.dynaloom.acceptance.redefined.after;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.redefined.before.OlderMarket;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** One type's waiting copies hold up no other type's final pass. */
@EngineTest
class WaitingCopiesTest {
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();

  private ArcadeTable db;

  @BeforeEach
  void deploy(Sandbox sandbox) {
    OlderMarket.openAnArcade(sandbox, "York");
    db = ArcadeTable.on(sandbox.client(), sandbox.name());
  }

  @Test
  void aPassOverOneTypeLeavesTheOthersCopies() {
    moveTo("Leeds");

    assertThat(
            db.migrate()
                .run(FINAL.withJob(TableJobOptions.defaults().withTypes("Machine")))
                .status())
        .isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(db.machine().get(MachineKey.of(1)).orElseThrow().city()).isEqualTo("Leeds");
    db.migrate().run(FINAL);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aCopyThatTheLastScanCannotWriteIsAFinding(Sandbox sandbox) {
    DynamoDbClient client =
        sandbox.client(
            Faults.before(
                Faults.first(
                    request ->
                        request instanceof UpdateItemRequest update
                            && update.key().get("PK").s().startsWith("_backfill")),
                () -> moveTo("x".repeat(3_000))));
    db.hall().create(new Arcade.Hall(2, "York"));
    db.machine().create(new Arcade.Machine(2, 2, null));

    db.migrate().run(FINAL.withWorker(0, 2));
    MigrationResult result =
        ArcadeTable.on(client, sandbox.name()).migrate().run(FINAL.withWorker(1, 2));

    assertThat(result.status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(result.unresolved())
        .extracting(Finding::kind, Finding::partitionKey)
        .containsExactly(
            tuple(Finding.Kind.STALE_COPY, "Hall#1"), tuple(Finding.Kind.STALE_COPY, "Hall#2"));
    assertThat(db.verify()).extracting(TableDifference::subject).containsExactly("Machine");

    moveTo("Leeds");
    assertThat(db.migrate().run(FINAL.withWorker(1, 2)).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.verify()).isEmpty();
    assertThat(db.machine().inCity("Leeds").list()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"Machine, Notice", "Notice, Machine"})
  void theConsumerLeavesOnlyTheCopiesThatItCannotList(
      String listed, String unlisted, Sandbox sandbox) {
    db.migrate().run(FINAL.withJob(TableJobOptions.defaults().withTypes("Hall", listed)));
    db.machine().put(new Arcade.Machine(1, 1, null));
    db.notice().put(new Arcade.Notice(1, 1, null));
    moveTo("Leeds");
    DynamoDbClient withoutAnIndex =
        sandbox.client(
            (request, engine) -> {
              if (request instanceof QueryRequest query
                  && query.expressionAttributeValues().toString().contains(unlisted + "#byHall")) {
                throw ResourceNotFoundException.builder().build();
              }
              return engine.apply(request);
            });

    ArcadeTable.on(withoutAnIndex, sandbox.name())
        .changeConsumer()
        .poller(sandbox.streamsClient(), "test")
        .poll();

    assertThat(sandbox.rows())
        .filteredOn(row -> AttributeValue.fromS("Leeds").equals(row.get("city")))
        .map(row -> row.get("_type").s())
        .containsExactlyInAnyOrder("Hall", listed);
  }

  private void moveTo(String city) {
    db.hall()
        .getAll(List.of(HallKey.of(1), HallKey.of(2)))
        .keySet()
        .forEach(key -> db.hall().update(key, hall -> hall.city(city)));
  }
}
