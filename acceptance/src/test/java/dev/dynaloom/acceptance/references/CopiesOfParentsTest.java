package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.TooLargeException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

class CopiesOfParentsTest extends PracticeFixture {

  @Test
  void aChildThatReadItsParentBeforeARenameGetsTheNewName() {
    overtakenBy(() -> db.doctor().update(ANN, d -> d.name("Anne")))
        .visit()
        .create(visit(1, 1, 1L, "0"));

    assertThat(visit(1).doctorName()).isEqualTo("Anne");
  }

  @Test
  void aRenameThatListedTheChildrenBeforeOneCameFixesThatToo() {
    overtakenBy(() -> db.visit().create(visit(1, 1, 1L, "0")))
        .doctor()
        .update(ANN, d -> d.name("Anne"));

    assertThat(visit(1).doctorName()).isEqualTo("Anne");
  }

  @Test
  void aChainOfParentsThatTakesSeveralTransactionsIsPutInItsOrder() {
    List<Doctor> chain =
        LongStream.range(100, 160)
            .mapToObj(
                id -> new Doctor(id, "No. " + id, "Dr", id == 100 ? null : id - 1, null, 0, 0))
            .toList();

    db.doctor().putAll(chain);

    assertThat(db.doctor().get(DoctorKey.of(159)).orElseThrow().mentorName()).isEqualTo("No. 158");
  }

  @Test
  void aRenameNoticesThatOneChildTookAnothersPlace() {
    db.visit().create(visit(1, 1, 1L, "0"));

    overtakenBy(
            () -> {
              db.visit().update(VisitKey.of(1), v -> v.removeDoctorId());
              db.visit().create(visit(2, 1, 1L, "0"));
            })
        .doctor()
        .update(ANN, d -> d.name("Anne"));

    assertThat(visit(1).doctorName()).isNull();
    assertThat(visit(2).doctorName()).isEqualTo("Anne");
  }

  @Test
  void aRenameFixesAsManyAsFitAndRefusesMore() {
    // A version of the doctor takes one of the hundred rows.
    addVisits(98, 1, 1L);
    db.doctor().update(ANN, d -> d.name("Anne"));
    assertThat(visit(98).doctorName()).isEqualTo("Anne");

    db.visit().putAll(List.of(visit(99, 1, 1L, "0"), visit(100, 1, 1L, "0")));
    assertThatThrownBy(() -> db.doctor().update(ANN, d -> d.name("Annie")))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("100 items", "updateInSteps", "eventual");
    assertThat(visit(1).doctorName()).isEqualTo("Anne");

    db.doctor().updateInSteps(ANN, d -> d.name("Annie"));
    assertThat(visit(100).doctorName()).isEqualTo("Annie");
    assertClean();
  }

  @Test
  void aChangeReachesOnlyTheEdgesThatCopyThatField() {
    db.clinic().putAll(LongStream.rangeClosed(3, 52).mapToObj(id -> clinic(id, "York")).toList());
    db.rota()
        .putAll(LongStream.rangeClosed(1, 52).mapToObj(id -> new Rota(1, id, null, null)).toList());
    db.doctor().create(doctor(2, "Bob", null));
    db.referral().link(new Referral(2, 1, 1, null, null));
    Map<String, AttributeValue> untouched = row(RotaKey.of(1, 7));

    db.doctor().update(ANN, d -> d.title("Prof"));
    assertThat(db.referral().to(ANN).list())
        .extracting(Referral::colleagueTitle)
        .containsExactly("Prof");
    db.doctor().updateInSteps(ANN, d -> d.title("Sir"));
    assertThat(db.referral().to(ANN).list())
        .extracting(Referral::colleagueTitle)
        .containsExactly("Sir");

    assertThat(row(RotaKey.of(1, 7))).isEqualTo(untouched);
    assertClean();
  }

  @Test
  void aChangeOfOneFieldKeepsTheUnfinishedWorkOnAnother() {
    db.rota().link(new Rota(1, 1, null, null));
    db.doctor().create(doctor(2, "Bob", null));
    db.referral().link(new Referral(2, 1, 1, null, null));
    AtomicInteger transactions = new AtomicInteger();
    PracticeTable dying =
        PracticeTable.on(
            sandbox.client(
                (request, engine) -> {
                  if (request instanceof TransactWriteItemsRequest
                      && transactions.incrementAndGet() > 1) {
                    throw new IllegalStateException("killed");
                  }
                  return engine.apply(request);
                }),
            options());
    assertThatThrownBy(() -> dying.doctor().updateInSteps(ANN, d -> d.name("Anne")))
        .hasMessage("killed");

    db.doctor().update(ANN, d -> d.title("Prof"));
    db.referral().unlink(ReferralKey.of(2, 1));
    assertThat(db.audit().findings())
        .extracting(Finding::kind)
        .contains(Finding.Kind.UNFINISHED_WORK)
        .doesNotContain(Finding.Kind.WRONG_COUNT);

    db.doctor().updateInSteps(ANN, d -> {});
    assertThat(db.rota().from(ANN).list()).extracting(Rota::doctorName).containsExactly("Anne");
    assertClean();
  }
}
