// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.release02.after.Ferry.Port;
import dev.dynaloom.acceptance.release02.after.Ferry.Trip;
import dev.dynaloom.acceptance.release02.after.FerryTable;
import dev.dynaloom.acceptance.release02.after.PortKey;
import dev.dynaloom.acceptance.release02.after.TripKey;
import dev.dynaloom.acceptance.release02.after.TripPerRoute;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A change that began under release 0.2.0 can be completed and finished. */
@EngineTest
class FerryRowsTest {
  private static final MigrationOptions FINAL_PASS = CrewStory.FINAL_PASS;
  private static final List<Port> PORTS =
      List.of(new Port(2, "Uig", null), new Port(3, "Troon", null));

  /** At this rate a page is one value. */
  private static final TableLoadOptions LOAD =
      TableLoadOptions.defaults()
          .withJob(TableJobOptions.defaults().withRowsPerSecond(4).withSavedPlace("ports"));

  @Test
  void theSameWritesGiveTheSameRows(Sandbox sandbox) throws IOException {
    FerryStory.fill(sandbox);
    FerryTable db = FerryTable.on(sandbox.client(), options(sandbox.name()));
    db.trip().update(TripKey.of(2), trip -> trip.addSeats(5));
    db.trip().create(new Trip(3, 1, "Mull", 60, 30, null, 0));
    FerryTable loading =
        FerryTable.on(
            sandbox.client(Faults.crashingAt(Faults.nth(3, Faults.WRITE))),
            options(sandbox.name()));
    assertThatThrownBy(() -> loading.load(PORTS.stream(), LOAD)).isInstanceOf(Faults.Crash.class);
    Map<String, String> cursors =
        Map.of("leaving", db.trip().onRoute("Mull").page(1, null).cursor().orElseThrow());
    Captured02.keepCursors(cursors, "ferry-cursors");

    Captured02.assertSameRows(sandbox, "ferry");
    assertThat(cursors).isEqualTo(Captured02.cursors("ferry-cursors"));
  }

  @Test
  void theSamePassesSaveTheSamePlaces(Sandbox sandbox) throws IOException {
    FerryTable db = restored(sandbox, "ferry");
    FerryTable dying =
        FerryTable.on(
            Captured02.dyingAfterOneRow(sandbox), options(sandbox.name()).withParallelism(1));

    assertThatThrownBy(() -> dying.migrate().run(FINAL_PASS)).isInstanceOf(Faults.Crash.class);
    Captured02.keepRows(sandbox.rows(), "ferry-interrupted");

    Captured02.restore(sandbox, "ferry");
    FerryStory.leaveFromAMissingPort(sandbox);
    assertThat(db.migrate().run(FINAL_PASS).status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    Captured02.assertSamePlaces(sandbox, "ferry-unresolved");
  }

  @Test
  void bothRevisionsReadTheRowsInMidChange(Sandbox sandbox) throws IOException {
    FerryTable db = restored(sandbox, "ferry");

    assertThat(db.trip().onRoute("Mull").list())
        .containsExactly(
            new Trip(1, 1, "Mull", 40, 10, null, 1),
            new Trip(2, 1, "Mull", 55, 20, "Oban", 2),
            new Trip(3, 1, "Mull", 60, 30, "Oban", 1));
    assertThat(
            db.trip()
                .onRoute("Mull")
                .page(9, Captured02.cursors("ferry-cursors").get("leaving"))
                .items())
        .extracting(Trip::id)
        .containsExactly(2, 3);
    assertThat(db.port().get(PortKey.of(1))).contains(new Port(1, "Oban", null));
    assertThatThrownBy(() -> db.trip().perRoute("Mull"))
        .isInstanceOf(BackfillIncompleteException.class);
    assertThat(FerryStory.seatsToMull(sandbox)).containsExactly("040", "55", "60");
    assertThatThrownBy(() -> FerryStory.addACar(sandbox, 3))
        .isInstanceOf(OutdatedCodeException.class);
  }

  @Test
  void anInterruptedLoadPassesOverWhatItHasStored(Sandbox sandbox) throws IOException {
    FerryTable db = restored(sandbox, "ferry");

    TableLoadResult result = db.load(PORTS.stream(), LOAD);

    assertThat(result.created()).isOne();
    assertThat(result.skipped()).isZero();
    assertThat(db.port().get(PortKey.of(3))).contains(PORTS.get(1));
    assertThat(sandbox.keys()).noneMatch(key -> key.startsWith("_migration"));
  }

  @Test
  void anInterruptedPassGoesOnAndTheChangeIsFinished(Sandbox sandbox) throws IOException {
    FerryTable db = restored(sandbox, "ferry-interrupted");

    Captured02.assertGoesOn(
        sandbox,
        "[0-9]",
        () ->
            assertThat(db.migrate().run(FINAL_PASS).status())
                .isEqualTo(MigrationResult.Status.COMPLETE));

    assertThat(db.trip().onRoute("Mull").list())
        .containsExactlyInAnyOrder(
            new Trip(1, 1, "Mull", 40, 10, "Oban", 1),
            new Trip(2, 1, "Mull", 55, 20, "Oban", 2),
            new Trip(3, 1, "Mull", 60, 30, "Oban", 1));
    assertThat(db.port().get(PortKey.of(1))).contains(new Port(1, "Oban", 60L));
    assertThat(db.trip().perRoute("Mull")).contains(new TripPerRoute(3));
    assertThat(db.audit().findings()).isEmpty();

    var finished =
        dev.dynaloom.acceptance.release02.finished.FerryTable.on(
            sandbox.client(), options(sandbox.name()));
    assertThat(finished.migrate().run(FINAL_PASS).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
    Captured02.assertSameRows(sandbox, "ferry-finished");
  }

  @Test
  void aFinishedTableIsRead(Sandbox sandbox) throws IOException {
    var db =
        dev.dynaloom.acceptance.release02.finished.FerryTable.on(
            sandbox.client(), options(sandbox.name()));
    db.createTable();
    Captured02.restore(sandbox, "ferry-finished");

    assertThat(db.verify()).isEmpty();
    assertThat(db.trip().onRoute("Mull").list())
        .extracting(trip -> trip.seats())
        .containsExactlyInAnyOrder(40, 55, 60);
    assertThat(db.trip().history(dev.dynaloom.acceptance.release02.finished.TripKey.of(2)).list())
        .extracting(version -> version.value().seats())
        .containsExactlyInAnyOrder(50, 55);
    assertThat(db.audit().findings()).isEmpty();
  }

  private static FerryTable restored(Sandbox sandbox, String name) throws IOException {
    FerryTable db = FerryTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Captured02.restore(sandbox, name);
    return db;
  }
}
