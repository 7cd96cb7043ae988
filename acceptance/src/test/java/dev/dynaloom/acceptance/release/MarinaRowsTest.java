// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.release02.stored.BerthKey;
import dev.dynaloom.acceptance.release02.stored.BerthPerPier;
import dev.dynaloom.acceptance.release02.stored.HarbourKey;
import dev.dynaloom.acceptance.release02.stored.Marina.Berth;
import dev.dynaloom.acceptance.release02.stored.Marina.Cable;
import dev.dynaloom.acceptance.release02.stored.Marina.Harbour;
import dev.dynaloom.acceptance.release02.stored.Marina.Power;
import dev.dynaloom.acceptance.release02.stored.MarinaTable;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

/** A tenant's rows of each kind, the tokens of new actions, and the saved places of jobs. */
@EngineTest
class MarinaRowsTest {
  private static final Harbour NORTH =
      new Harbour("north", new Power(230, "Grid"), Map.of("old", 1));
  private static final Berth FIRST = new Berth("north", 1, "East", "n1", 12, 2, NOW);
  private static final Berth SECOND = new Berth("north", 2, "EAST", "n2", 8, 1, NOW);
  private static final TableJobOptions NIGHTLY =
      TableJobOptions.defaults().withSavedPlace("nightly");

  /** The token is the tenant's. */
  private static void refit(MarinaTable db) {
    db.forTenant("north")
        .transaction(
            "refit",
            tx -> {
              tx.harbour()
                  .upsert(
                      NORTH,
                      harbour ->
                          harbour
                              .inPower(power -> power.addVolts(170).removeSupplier())
                              .addInCalls("ann", 1)
                              .putInCalls("ben", 5)
                              .removeFromCalls("old"));
              tx.berth()
                  .putIf(
                      new Berth("north", 1, "East", "n1", 12, 1, Instant.EPOCH),
                      c -> c.metres().eq(10));
              var unused = tx.berth().getAndDelete(BerthKey.of("north", 3));
            });
  }

  /** A token covers the names of the other tables, so this one has a fixed name. */
  private static void join(Sandbox sandbox) {
    DynamoDbClient client =
        sandbox.client(
            (request, engine) ->
                engine.apply(
                    request instanceof TransactWriteItemsRequest writes
                        ? allIn(sandbox.name(), writes)
                        : request));
    MarinaTable annex = MarinaTable.on(client, "annex");
    MarinaTable.on(client, options(sandbox.name()))
        .transaction(
            "join",
            tx -> {
              tx.harbour()
                  .update(
                      HarbourKey.of("north"),
                      harbour -> harbour.addInCalls("ann", 1),
                      c -> c.inPower().volts().eq(400).and(c.inCalls("ben").isPresent()));
              tx.on(annex).harbour().create(new Harbour("south", new Power(110, null), Map.of()));
            });
  }

  private static TransactWriteItemsRequest allIn(String table, TransactWriteItemsRequest writes) {
    return writes.toBuilder()
        .transactItems(
            writes.transactItems().stream()
                .map(
                    item ->
                        item.put() == null
                            ? item
                            : item.toBuilder()
                                .put(item.put().toBuilder().tableName(table).build())
                                .build())
                .toList())
        .build();
  }

  @Test
  void theSameWritesGiveTheSameRows(Sandbox sandbox) throws IOException {
    MarinaTable db = created(sandbox);
    db.berth().create(new Berth("north", 1, "East", "n1", 10, 0, NOW));
    db.berth().create(new Berth("north", 2, "EAST", "n2", 8, 0, NOW));
    db.berth().create(new Berth("north", 3, "West", "n3", 6, 0, NOW));
    db.cable().link(new Cable("north", 1, 2));
    refit(db);
    join(sandbox);
    db.changeConsumer().poller(sandbox.streamsClient(), "figures").poll();

    Captured02.assertSameRows(sandbox, "marina");
  }

  @Test
  void theSameJobsSaveTheSamePlaces(Sandbox sandbox) throws IOException {
    restored(sandbox);

    assertThatThrownBy(() -> dying(sandbox).auditWith(NIGHTLY)).isInstanceOf(Faults.Crash.class);
    assertThatThrownBy(() -> dying(sandbox).repairWith(NIGHTLY)).isInstanceOf(Faults.Crash.class);
    assertThatThrownBy(() -> dying(sandbox).changeConsumer().rebuildAggregatesWith(NIGHTLY))
        .isInstanceOf(Faults.Crash.class);
    assertThatThrownBy(() -> dying(sandbox).eraseTenant("south")).isInstanceOf(Faults.Crash.class);

    Captured02.assertSamePlaces(sandbox, "marina-places");
  }

  @Test
  void theTenantReadsItsRows(Sandbox sandbox) throws IOException {
    MarinaTable db = restored(sandbox);
    MarinaTable north = db.forTenant("north");

    assertThat(north.berth().getByCode("north", "n1")).contains(FIRST);
    assertThat(north.berth().onPier("north", "East").consistent().list()).containsExactly(FIRST);
    assertThat(north.berth().ofLength("north", 8).list()).containsExactly(SECOND);
    assertThat(north.berth().history(BerthKey.of(FIRST)).list())
        .extracting(version -> version.value().metres())
        .containsExactlyInAnyOrder(10, 12);
    assertThat(north.cable().from(BerthKey.of(SECOND)).list())
        .containsExactly(new Cable("north", 2, 1));
    assertThat(north.berth().perPier("north", "east").orElseThrow().metresSum())
        .isEqualByComparingTo("20");
    assertThat(north.harbour().get(HarbourKey.of("north")))
        .contains(new Harbour("north", new Power(400, null), Map.of("ann", 2, "ben", 5)));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void theTransactionsCountAsDone(Sandbox sandbox) throws IOException {
    MarinaTable db = restored(sandbox);

    refit(db);
    join(sandbox);

    assertThat(sandbox.rows()).containsExactlyInAnyOrderElementsOf(Captured02.rows("marina"));
  }

  @Test
  void interruptedJobsGoOn(Sandbox sandbox) throws IOException {
    MarinaTable db = restored(sandbox);
    Captured02.rows("marina-places").forEach(row -> Rows.put(sandbox, row));

    Captured02.assertGoesOn(
        sandbox, "audit", () -> assertThat(db.auditWith(NIGHTLY).findings()).isEmpty());
    Captured02.assertGoesOn(
        sandbox, "repair", () -> assertThat(db.repairWith(NIGHTLY).mended()).isEmpty());
    Captured02.assertGoesOn(
        sandbox, "rebuild", () -> db.changeConsumer().rebuildAggregatesWith(NIGHTLY));
    Captured02.assertGoesOn(sandbox, "eraseTenant", () -> db.eraseTenant("south"));

    assertThat(db.berth().perPier("north", "east").map(BerthPerPier::count)).contains(2L);
    assertThat(db.harbour().get(HarbourKey.of("south"))).isEmpty();
    assertThat(sandbox.keys()).noneMatch(key -> key.startsWith("_migration"));
  }

  private static MarinaTable dying(Sandbox sandbox) {
    return MarinaTable.on(
        Captured02.dyingAfterOneRow(sandbox), options(sandbox.name()).withParallelism(1));
  }

  private static MarinaTable created(Sandbox sandbox) {
    MarinaTable db = MarinaTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    return db;
  }

  private static MarinaTable restored(Sandbox sandbox) throws IOException {
    MarinaTable db = created(sandbox);
    Captured02.restore(sandbox, "marina");
    return db;
  }
}
