package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.NetworkAsyncTable;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Place;
import dev.dynaloom.acceptance.faults.PlaceKey;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

@EngineTest
class CompoundWritesClientTest {
  private static final PlaceKey PARK = PlaceKey.of(1);

  @Test
  void blocking(Sandbox sandbox) {
    NetworkTable db = NetworkTable.on(sandbox.client(), sandbox.name());
    db.createTable();

    assertThat(db.place().upsert(new Place(1, 5), p -> p.addVisitors(1)).visitors()).isEqualTo(6);
    db.place().putIf(new Place(1, 7), p -> p.visitors().eq(6L));
    db.transaction(tx -> tx.on(db).place().upsert(new Place(1, 0), p -> p.addVisitors(1)));
    db.transaction(tx -> tx.place().putIf(new Place(1, 9), p -> p.visitors().eq(8L)));

    assertThat(db.place().getAndDelete(PARK)).contains(new Place(1, 9));
  }

  @Test
  void withFutures(Sandbox sandbox) {
    NetworkAsyncTable db = NetworkAsyncTable.on(sandbox.asyncClient(), sandbox.name());
    db.createTable().join();
    List<Supplier<Optional<Place>>> taken = new ArrayList<>();

    assertThat(db.place().upsert(new Place(1, 5), p -> p.addVisitors(1)).join().visitors())
        .isEqualTo(6);
    db.place().putIf(new Place(1, 7), p -> p.visitors().eq(6L)).join();
    db.transaction(tx -> taken.add(tx.on(db).place().getAndDelete(PARK))).join();

    assertThat(taken.get(0).get()).contains(new Place(1, 7));
    assertThat(db.place().getAndDelete(PARK).join()).isEmpty();
  }
}
