package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TooLargeException;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class TotalsTest extends PracticeFixture {
  private static final VisitKey FIRST = VisitKey.of(1);

  @Test
  void totalsFollowEachChangeOfAChild() {
    db.visit().create(visit(1, 1, null, "10.50"));
    db.visit().create(visit(2, 1, null, "0.25"));
    assertTotals(NORTH, 2, "10.75");

    db.visit().update(FIRST, v -> v.addFee(BigDecimal.ONE));
    assertTotals(NORTH, 2, "11.75");
    db.visit().update(FIRST, v -> v.paid(false));
    assertTotals(NORTH, 2, "0.25");
    db.visit().put(visit(1, 2, null, "-3"));
    assertTotals(NORTH, 1, "0.25");
    assertTotals(SOUTH, 1, "-3");
    db.visit().deleteAll(List.of(FIRST, VisitKey.of(2)));
    assertTotals(NORTH, 0, "0");
    assertClean();
  }

  @Test
  void whatACallerPassesIsIgnored() {
    db.visit().create(visit(1, 1, null, "5"));

    assertThat(db.clinic().put(new Clinic(1, "North", "York", null, 77, BigDecimal.TEN)).visits())
        .isEqualTo(1);
    assertThat(db.clinic().create(new Clinic(3, "East", "York", null, 77, BigDecimal.TEN)).visits())
        .isZero();
    assertTotals(NORTH, 1, "5");
  }

  @Test
  void aPutOfTheParentKeepsWhatAChildAddsAfterItsRead() {
    overtakenBy(() -> db.visit().create(visit(1, 1, null, "5"))).clinic().put(clinic(1, "York"));

    assertTotals(NORTH, 1, "5");
  }

  @Test
  void aConditionOnATotalSeesWhatAChildAddsAfterItsRead() {
    PracticeTable late = overtakenBy(() -> db.visit().create(visit(1, 1, null, "5")));

    assertThatThrownBy(
            () -> late.clinic().update(NORTH, c -> c.name("Empty"), c -> c.visits().eq(0L)))
        .isInstanceOf(ConditionFailedException.class);
  }

  @Test
  void aChildThatChangesAfterItsReadIsTakenOutAsItNowIs() {
    db.visit().create(visit(1, 1, null, "5"));
    db.visit().create(visit(2, 1, null, "1"));

    overtakenBy(() -> db.visit().update(FIRST, v -> v.fee(BigDecimal.TEN)))
        .visit()
        .update(FIRST, v -> v.clinicId(2));
    assertTotals(NORTH, 1, "1");
    assertTotals(SOUTH, 1, "10");

    db.visit().create(visit(3, 2, null, "2"));
    overtakenBy(() -> db.visit().update(FIRST, v -> v.clinicId(1))).visit().delete(FIRST);
    assertTotals(NORTH, 1, "1");
    assertTotals(SOUTH, 1, "2");
  }

  @Test
  void aTotalChangesByWhatTheChildHadAddedAndNotByWhatItHolds() {
    db.visit().create(visit(1, 1, null, "5"));
    plant(FIRST, "fee", AttributeValue.fromN("100"));
    assertThat(db.audit().findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.STALE_KEYS);

    db.visit().update(FIRST, v -> v.addFee(BigDecimal.ONE));

    assertTotals(NORTH, 1, "101");
  }

  @Test
  void aRepairRecountsAWrongTotal() {
    db.visit().create(visit(1, 1, null, "5.5"));
    plant(NORTH, "fees", AttributeValue.fromN("5.25"));

    assertThat(db.audit().findings())
        .singleElement()
        .extracting(Finding::message)
        .isEqualTo("fees is 5.25, and should be 5.5");
    db.repair();

    assertTotals(NORTH, 1, "5.5");
    assertClean();
  }

  @Test
  void aChangeOfASumAloneTakesDownARepairsFence() {
    db.visit().create(visit(1, 1, null, "5"));
    plant(NORTH, "_fence", AttributeValue.fromS("counting"));

    db.visit().update(FIRST, v -> v.fee(BigDecimal.TEN));

    assertThat(row(NORTH)).doesNotContainKey("_fence");
  }

  @Test
  void aSumThatWouldOverflowIsRefused() {
    db.room().create(new Room(1, "A", 0));
    db.booking().create(new Booking(1, 1L, "A", Long.MAX_VALUE));

    assertThatThrownBy(() -> db.booking().create(new Booking(2, 1L, "A", 1)))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("overflow");
    assertClean();
  }

  @Test
  void aVersionHoldsNoTotal() {
    db.doctor().create(doctor(2, "Bob", 1L));

    assertThat(db.doctor().update(ANN, d -> d.title("Prof")))
        .extracting(Doctor::mentees, Doctor::version)
        .containsExactly(1L, 2L);
    assertThat(db.doctor().history(ANN).list())
        .extracting(entry -> entry.value().mentees())
        .containsExactly(0L, 0L);
  }

  @Test
  void aPatternIsSortedByATotalAsANumber() {
    db.clinic().putAll(List.of(clinic(3, "York"), clinic(4, "York")));
    addVisits(10, 3, null);
    db.visit().putAll(List.of(visit(11, 4, null, "0"), visit(12, 4, null, "0")));

    assertThat(db.clinic().busiest("York").list())
        .extracting(Clinic::id)
        .containsExactly(3L, 4L, 1L);
    assertThat(db.clinic().busiest("York").descending().list())
        .extracting(Clinic::id)
        .containsExactly(1L, 4L, 3L);
    assertThat(db.clinic().busiest("York").visits(KeyRange.atLeast(2L)).list())
        .extracting(Clinic::id)
        .containsExactly(3L, 4L);
    ResultPage<Clinic> first = db.clinic().busiest("York").page(2, null);
    assertThat(db.clinic().busiest("York").page(2, first.cursor().orElseThrow()).items())
        .extracting(Clinic::id)
        .containsExactly(1L);
    assertThat(db.clinic().busiest("York").pageBefore(1, first.cursor().orElseThrow()).items())
        .extracting(Clinic::id)
        .containsExactly(4L);

    db.clinic().update(ClinicKey.of(3), c -> c.city("Hull"));
    assertThat(db.clinic().busiest("Hull").list())
        .extracting(Clinic::visits)
        .containsExactly(10L, 0L);
  }

  private void assertTotals(ClinicKey key, long visits, String fees) {
    assertThat(clinic(key).visits()).isEqualTo(visits);
    assertThat(clinic(key).fees()).isEqualByComparingTo(fees);
  }
}
