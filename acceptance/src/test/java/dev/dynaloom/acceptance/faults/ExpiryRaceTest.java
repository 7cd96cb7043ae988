package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UniqueViolationException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A guard expires with its owner, though DynamoDB may keep both rows for days. */
class ExpiryRaceTest extends NetworkFixture {
  private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
  private static final LeaseKey FIRST = LeaseKey.of(1);

  @BeforeEach
  void leaseThePrinter() {
    at(0).lease().create(new Lease(1, "printer", START.plusSeconds(10)));
  }

  @Test
  void anExpiredGuardIsTakenOver() {
    assertThatThrownBy(() -> takeOverAt(9)).isInstanceOf(UniqueViolationException.class);

    takeOverAt(10);

    assertThat(at(10).lease().getByResource("printer").map(Lease::id)).contains(2L);
  }

  @Test
  void deletingTheOldOwnerLeavesAGuardThatWasTakenOverMeanwhile() {
    with(Faults.before(Faults.first(Faults.WRITE), () -> takeOverAt(10)), optionsAt(9))
        .lease()
        .delete(FIRST);

    assertThat(rows.get(FIRST)).isEmpty();
    assertThat(at(10).lease().getByResource("printer").map(Lease::id)).contains(2L);
  }

  @Test
  void extendingALeaseExtendsItsGuard() {
    at(9).lease().update(FIRST, lease -> lease.until(START.plusSeconds(60)));

    assertThatThrownBy(() -> takeOverAt(30)).isInstanceOf(UniqueViolationException.class);
  }

  @Test
  void anExtensionThatComesTooLateFails() {
    NetworkTable late =
        with(Faults.before(Faults.first(Faults.WRITE), () -> takeOverAt(10)), optionsAt(9));

    assertThatThrownBy(
            () -> late.lease().update(FIRST, lease -> lease.until(START.plusSeconds(60))))
        .isInstanceOf(UniqueViolationException.class);

    assertThat(at(30).audit().findings()).isEmpty();
  }

  private void takeOverAt(int second) {
    at(second).lease().create(new Lease(2, "printer", START.plusSeconds(100)));
  }

  private NetworkTable at(int second) {
    return NetworkTable.on(sandbox.rawClient(), optionsAt(second));
  }

  private TableOptions optionsAt(int second) {
    return Faults.options(sandbox)
        .withClock(Clock.fixed(START.plusSeconds(second), ZoneOffset.UTC));
  }
}
