package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.UniqueViolationException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExpiryTest extends DeskTest {
  private static final Instant EXPIRY = NOW.plusSeconds(60);
  private static final PassKey DAY = PassKey.of("day");

  @BeforeEach
  void issueAPass() {
    db.pass().create(new Pass("day", "1234", 0, EXPIRY));
  }

  @Test
  void createTableSwitchesExpiryOnAndEveryRowHasIt() {
    String attribute =
        sandbox
            .rawClient()
            .describeTimeToLive(table -> table.tableName(sandbox.name()))
            .timeToLiveDescription()
            .attributeName();

    assertThat(sandbox.rows())
        .hasSize(2)
        .allSatisfy(
            row ->
                assertThat(row.get(attribute).n())
                    .isEqualTo(Long.toString(EXPIRY.getEpochSecond())));
  }

  @Test
  void anExpiredItemIsHiddenFromReads() {
    DeskTable later = at(EXPIRY);

    assertThat(at(EXPIRY.minusSeconds(1)).pass().get(DAY)).isPresent();
    assertThat(later.pass().get(DAY)).isEmpty();
    assertThat(later.pass().getAll(List.of(DAY))).isEmpty();
    assertThat(later.pass().getByCode("1234")).isEmpty();
    assertThat(later.snapshot(List.of(DAY)).get(DAY)).isEmpty();
  }

  @Test
  void anExpiredItemIsAbsentToWrites() {
    DeskTable later = at(EXPIRY);

    assertThatThrownBy(() -> later.pass().update(DAY, p -> p.addUses(1)))
        .isInstanceOf(NotFoundException.class);
    assertThatThrownBy(() -> later.transaction(tx -> tx.pass().check(DAY, c -> c.exists())))
        .isInstanceOf(ConditionFailedException.class);
    later.pass().create(new Pass("day", "5678", 0, EXPIRY.plusSeconds(60)));

    assertThat(later.pass().getByCode("5678")).isPresent();
    assertThat(sandbox.rows()).hasSize(2);
  }

  @Test
  void aGuardThatOlderCodeLeftWithoutTheExpiryGoesOnceItsOwnerHasExpired() {
    RawRows rows = new RawRows(sandbox);
    rows.set(RawRows.Key.of(rows.ofKind("Pass.unique.code").get(0)), "_ttl", null);
    DeskTable later = at(EXPIRY);

    assertThat(later.repair().mended())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.ORPHANED_ROW);

    later.pass().create(new Pass("night", "1234", 0, EXPIRY.plusSeconds(60)));
    assertThat(later.pass().getByCode("1234").orElseThrow().id()).isEqualTo("night");
  }

  @Test
  void aLaterExpiryKeepsTheUniqueValue() {
    db.pass().update(DAY, p -> p.expiresAt(EXPIRY.plusSeconds(60)));

    assertThatThrownBy(
            () -> at(EXPIRY).pass().create(new Pass("night", "1234", 0, EXPIRY.plusSeconds(60))))
        .isInstanceOf(UniqueViolationException.class);
  }
}
