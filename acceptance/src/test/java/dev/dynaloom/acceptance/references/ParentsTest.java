package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParentsTest extends PracticeFixture {
  private static final VisitKey FIRST = VisitKey.of(1);

  @Test
  void aChildOfAMissingParentIsRefused() {
    assertThatThrownBy(() -> db.visit().create(visit(1, 9, null, "5")))
        .isInstanceOfSatisfying(
            NotFoundException.class, e -> assertThat(e.key()).isEqualTo(ClinicKey.of(9)))
        .hasMessage("Cannot store Visit(id=1) with this clinicId: Clinic(id=9) does not exist");
    assertThatThrownBy(() -> db.room().create(new Room(9, "A", 0)))
        .isInstanceOf(NotFoundException.class);

    db.visit().create(visit(1, 1, null, "5"));
    assertThatThrownBy(() -> db.visit().update(FIRST, v -> v.doctorId(7L)))
        .isInstanceOf(NotFoundException.class);
    assertThat(visit(1).doctorId()).isNull();
    assertClean();
  }

  @Test
  void aParentWithChildrenIsNotDeletedAndKeepsItsEdges() {
    db.visit().create(visit(1, 1, null, "5"));
    db.rota().link(new Rota(1, 1, null, null));

    assertThatThrownBy(() -> db.clinic().delete(NORTH))
        .isInstanceOf(HasEdgesException.class)
        .hasMessage(
            "Clinic(id=1) is the clinicId of 1 Visit item. Delete them first, or move them to another parent");
    assertThatThrownBy(() -> db.clinic().deleteWithEdges(NORTH))
        .isInstanceOf(HasEdgesException.class);
    assertThat(db.rota().to(NORTH).list()).hasSize(1);

    db.visit().delete(FIRST);
    db.clinic().deleteWithEdges(NORTH);
    assertThat(db.clinic().get(NORTH)).isEmpty();
    assertClean();
  }

  @Test
  void aParentAndItsChildrenComeAndGoInOneTransaction() {
    db.transaction(
        tx -> {
          tx.visit().create(visit(1, 3, null, "5"));
          tx.clinic().create(clinic(3, "Bath"));
        });
    assertThat(visit(1).city()).isEqualTo("Bath");
    assertThat(clinic(ClinicKey.of(3)).fees()).isEqualByComparingTo("5");
    assertClean();

    db.transaction(
        tx -> {
          tx.clinic().delete(ClinicKey.of(3));
          tx.visit().delete(FIRST);
        });
    assertThat(db.clinic().get(ClinicKey.of(3))).isEmpty();
    assertClean();
  }

  @Test
  void aMoveTakesTheNewParentsCopiesAndLeavingDropsThem() {
    db.doctor().create(doctor(2, "Bob", null));
    assertThat(db.visit().create(visit(1, 1, 1L, "5")))
        .extracting(Visit::city, Visit::doctorName)
        .containsExactly("York", "Ann");

    assertThat(db.visit().update(FIRST, v -> v.clinicId(2).doctorId(2L)))
        .extracting(Visit::city, Visit::doctorName)
        .containsExactly("Hull", "Bob");
    assertThat(db.visit().inCity("York").list()).isEmpty();
    assertThat(db.visit().update(FIRST, v -> v.removeDoctorId()).doctorName()).isNull();

    db.doctor().delete(DoctorKey.of(2));
    assertThat(row(FIRST)).doesNotContainKey("_in.doctorId");
    assertClean();
  }

  @Test
  void aReferenceWithACompoundIdIsAbsentIfAnyPartIs() {
    db.room().putAll(List.of(new Room(1, "A", 0), new Room(2, "A", 0)));
    db.booking().create(new Booking(1, null, "A", 30));
    assertThat(db.room().get(RoomKey.of(1, "A")).orElseThrow().minutes()).isZero();

    db.booking().update(BookingKey.of(1), b -> b.clinicId(2L));

    assertThat(db.room().get(RoomKey.of(2, "A")).orElseThrow().minutes()).isEqualTo(30);
    assertClean();
  }

  @Test
  void aValueCanBeItsOwnParent() {
    DoctorKey bob = DoctorKey.of(2);
    assertThat(db.doctor().create(doctor(2, "Bob", 2L)))
        .extracting(Doctor::mentorName, Doctor::mentees)
        .containsExactly("Bob", 1L);
    assertThat(db.doctor().update(bob, d -> d.name("Rob")).mentorName()).isEqualTo("Rob");
    assertThat(db.doctor().updateInSteps(bob, d -> d.name("Robert")).mentorName())
        .isEqualTo("Robert");
    assertClean();

    assertThat(db.doctor().update(bob, d -> d.mentorId(1L)))
        .extracting(Doctor::mentorName, Doctor::mentees)
        .containsExactly("Ann", 0L);
    assertThat(db.doctor().update(bob, d -> d.mentorId(2L)).mentees()).isEqualTo(1);
    db.doctor().deleteWithEdges(bob);
    assertThat(db.doctor().get(bob)).isEmpty();
    assertClean();
  }

  @Test
  void anEdgeRefersToAParentBesideItsEnds() {
    db.doctor().create(doctor(2, "Bob", null));
    db.referral().link(new Referral(1, 2, 1, null, null));

    db.clinic().update(NORTH, c -> c.name("North"));
    assertThat(db.referral().to(DoctorKey.of(2)).list())
        .containsExactly(new Referral(1, 2, 1, "Dr", "North"));
    assertThatThrownBy(() -> db.clinic().deleteWithEdges(NORTH))
        .isInstanceOf(HasEdgesException.class);

    db.doctor().deleteWithEdges(ANN);
    db.clinic().delete(NORTH);
    assertClean();
  }

  @Test
  void aChildIsFixedWithoutANewVersion() {
    db.doctor().create(doctor(2, "Bob", 1L));

    db.doctor().update(ANN, d -> d.name("Anne"));

    assertThat(db.doctor().get(DoctorKey.of(2)).orElseThrow())
        .extracting(Doctor::mentorName, Doctor::version)
        .containsExactly("Anne", 1L);
  }

  @Test
  void aRepairReportsAChildWhoseParentIsGoneAndKeepsIt() {
    db.visit().create(visit(1, 1, null, "5"));
    sandbox.rawClient().deleteItem(delete -> delete.tableName(sandbox.name()).key(keyOf(NORTH)));

    assertThat(db.repair().findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.DANGLING_EDGE);

    assertThat(db.visit().update(FIRST, v -> v.fee(BigDecimal.TEN)).city()).isEqualTo("York");
    db.visit().update(FIRST, v -> v.clinicId(2));
    assertThat(db.clinic().get(NORTH)).isEmpty();
    assertClean();
  }

  @Test
  void writesTakeNoMoreRequestsThanTheyMust() {
    db.room().create(new Room(1, "A", 0));
    BookingKey booking = BookingKey.of(1);

    assertThat(sandbox.operationsOf(() -> db.booking().create(new Booking(1, 1L, "A", 30))))
        .containsExactly("TransactWriteItems");
    assertThat(sandbox.operationsOf(() -> db.booking().delete(booking)))
        .containsExactly("GetItem", "TransactWriteItems");
    assertThat(sandbox.operationsOf(() -> db.visit().create(visit(1, 1, null, "5"))))
        .containsExactly("GetItem", "TransactWriteItems");
    assertThat(sandbox.operationsOf(() -> db.visit().update(FIRST, v -> v.at(3))))
        .containsExactly("GetItem", "UpdateItem");
    assertThat(sandbox.operationsOf(() -> db.visit().update(FIRST, v -> v.clinicId(2))))
        .containsExactly("BatchGetItem", "TransactWriteItems");
    assertThat(sandbox.operationsOf(() -> db.visit().delete(FIRST)))
        .containsExactly("GetItem", "TransactWriteItems");
  }

  @Test
  void theAsyncTableKeepsThemToo() {
    PracticeAsyncTable async = PracticeAsyncTable.on(sandbox.asyncClient(), options());

    async.visit().create(visit(1, 1, 1L, "5")).join();
    async.doctor().update(ANN, d -> d.name("Anne")).join();

    assertThat(visit(1).doctorName()).isEqualTo("Anne");
    assertThat(async.clinic().busiest("York").list().join())
        .extracting(Clinic::visits)
        .containsExactly(1L);
  }
}
