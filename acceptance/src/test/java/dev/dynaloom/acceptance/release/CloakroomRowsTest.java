// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.NOW;
import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.release02.Cloakroom.Coat;
import dev.dynaloom.acceptance.release02.CloakroomTable;
import dev.dynaloom.acceptance.release02.CoatKey;
import dev.dynaloom.acceptance.release02.CoatWaiting;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;

/** Timestamps, and a unique value and an aggregate with a condition. */
@EngineTest
class CloakroomRowsTest {
  private static final Instant LATER = NOW.plusMillis(1_250);

  private static Coat coat(long id) {
    return new Coat(id, 7, false, Instant.EPOCH, 0);
  }

  @Test
  void theSameWritesGiveTheSameRows(Sandbox sandbox) throws IOException {
    CloakroomTable db = CloakroomTable.on(sandbox.client(), options(sandbox.name()));
    CloakroomTable later =
        CloakroomTable.on(
            sandbox.client(),
            options(sandbox.name()).withClock(Clock.fixed(LATER, ZoneOffset.UTC)));
    db.createTable();
    db.coat().create(coat(1));
    later.coat().update(CoatKey.of(1), coat -> coat.collected(true));
    later.coat().create(coat(2));
    later.changeConsumer().rebuildAggregates();

    Captured02.assertSameRows(sandbox, "cloakroom");
  }

  @Test
  void onlyTheWaitingCoatHoldsItsPeg(Sandbox sandbox) throws IOException {
    CloakroomTable db = CloakroomTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Captured02.restore(sandbox, "cloakroom");
    Coat waiting = new Coat(2, 7, false, LATER, LATER.toEpochMilli());

    assertThat(db.coat().onPeg(7).list())
        .containsExactly(new Coat(1, 7, true, NOW, LATER.toEpochMilli()), waiting);
    assertThat(db.coat().getByPeg(7)).contains(waiting);
    assertThat(db.coat().waiting()).contains(new CoatWaiting(1));
    assertThatThrownBy(() -> db.coat().create(coat(3)))
        .isInstanceOf(UniqueViolationException.class);
    db.coat().update(CoatKey.of(2), coat -> coat.collected(true));
    db.coat().create(coat(3));
    assertThat(db.audit().findings()).isEmpty();
  }
}
