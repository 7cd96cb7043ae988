package dev.dynaloom.acceptance.upgrades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.upgrades.finished.BadgeKey;
import dev.dynaloom.acceptance.upgrades.finished.DeskKey;
import dev.dynaloom.acceptance.upgrades.finished.Office.Badge;
import dev.dynaloom.acceptance.upgrades.finished.Office.Desk;
import dev.dynaloom.acceptance.upgrades.finished.Office.Kind;
import dev.dynaloom.acceptance.upgrades.finished.Office.Level;
import dev.dynaloom.acceptance.upgrades.finished.Office.Person;
import dev.dynaloom.acceptance.upgrades.finished.Office.Seat;
import dev.dynaloom.acceptance.upgrades.finished.OfficeTable;
import dev.dynaloom.acceptance.upgrades.finished.PersonKey;
import dev.dynaloom.acceptance.upgrades.finished.SeatKey;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.LocalTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The release that no longer has the upgrades. */
@EngineTest
class FinishingTest {
  private static final PersonKey ANN = PersonKey.of(1);
  private static final DeskKey DESK = DeskKey.of(7);

  private Releases office;
  private OldOffice old;
  private OfficeTable db;

  @BeforeEach
  void deploy(Sandbox sandbox) {
    office = new Releases(sandbox);
    old = office.old;
    db = office.finished;
    old.hire(1, "Ann Lee");
    old.putDesk(7, 2, "standing");
    old.seat(1, 7, 9, 30);
  }

  @Test
  void aChangeSurvivesARollbackAndEndsInOneForm() {
    old.draft(1, person -> person.team("green"));
    Releases.earlyPass(office.db);
    old.update(1, person -> person.name("Ann Kim"));
    old.moveSeat(1, 7, 10);
    assertThat(Releases.finalPass(office.db).status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(Releases.finalPass(db).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    Person ann = new Person(1, "Ann", "Kim", Level.JUNIOR, "red", 2);
    assertThat(db.person().get(ANN)).contains(ann);
    assertThat(db.person().ofTeam("red").list()).containsExactly(ann);
    assertThat(db.person().history(ANN).list())
        .map(entry -> entry.value().last())
        .containsExactly("Lee", "Kim");
    assertThat(db.person().newest(ANN).orElseThrow().value().team()).isEqualTo("green");
    assertThat(db.seat().to(DESK).list()).map(Seat::at).containsExactly(LocalTime.of(10, 30));
    assertThat(db.desk().unrestricted().get(DESK).orElseThrow().kind()).isEqualTo(Kind.STANDING);
    assertThat(office.rows("Person").get(0).keySet())
        .filteredOn(name -> !name.matches("_.*|[PS]K"))
        .hasSize(6)
        .doesNotContain("name", "level");
    assertThat(office.rows("Seat.mirror"))
        .singleElement()
        .satisfies(row -> assertThat(row).doesNotContainKey("hour"));
    assertThat(office.texts("Person.history", "name"))
        .containsExactlyInAnyOrder("Ann Lee", "Ann Kim", "Ann Lee");
    assertThat(db.audit().findings()).isEmpty();
    assertThatThrownBy(() -> old.putDesk(7, 2, "sitting"))
        .isInstanceOf(OutdatedCodeException.class);
  }

  @Test
  void itRunsBesideTheReleaseThatHasTheUpgrades() {
    Releases.finalPass(office.db);

    db.person().update(ANN, person -> person.first("Mary Ann").level(Level.EXPERT));
    var seen = office.db.person().ofTeam("red").list().get(0);
    assertThat(seen.first()).isEqualTo("Mary Ann");
    assertThat(seen.level()).hasToString("SENIOR");
    office.db.person().put(seen);

    assertThat(db.person().ofTeam("red").filter(person -> person.level().eq(Level.EXPERT)).list())
        .containsExactly(new Person(1, "Mary Ann", "Lee", Level.EXPERT, "red", 3));
  }

  @Test
  void aValueThatTheReleaseBeforeDeletesKeepsAReadableHistory() {
    Releases.finalPass(office.db);
    db.person().create(new Person(2, "Bo", "Ray", Level.JUNIOR, "red", 0));
    var key = dev.dynaloom.acceptance.upgrades.both.PersonKey.of(2);

    office.db.person().delete(key);

    assertThat(office.db.person().history(key).list())
        .map(entry -> entry.value().last())
        .containsExactly("Ray", "Ray");
    assertThat(db.person().history(PersonKey.of(2)).list()).hasSize(2);
  }

  @Test
  void itsRowsKeepTheirValuesWhenTheReleaseBeforeTakesTheTableOverAgain() {
    Releases.finalPass(office.db);
    Releases.finalPass(db);
    Person mary = db.person().update(ANN, person -> person.first("Mary Ann"));
    office.edit(
        "_backfill", row -> row.put("_fingerprints.Person", AttributeValue.fromS("2=abandoned")));

    assertThat(Releases.finalPass(office.db).unresolved()).isEmpty();

    assertThat(office.texts("Person", "name")).containsExactly("Mary Ann Lee");
    assertThat(db.person().get(ANN)).contains(mary);
  }

  @Test
  void itRefusesWhatOldCodeWroteLast() {
    Releases.finalPass(office.db);
    old.putDesk(7, 2, "sitting");
    old.update(1, person -> person.name("Cher"));
    old.moveSeat(1, 7, 10);

    List<Runnable> calls =
        List.of(
            () -> db.desk().get(DESK),
            () -> db.desk().unrestricted().get(DESK),
            () -> db.desk().onFloor(2).list(),
            () -> db.desk().unrestricted().onFloor(2).list(),
            () -> db.person().ofTeam("red").list(),
            () -> db.person().version(ANN, 2),
            () -> db.seat().to(DESK).list(),
            () -> db.desk().update(DESK, desk -> desk.pin("1")),
            () ->
                db.transaction(tx -> tx.desk().check(DESK, desk -> desk.kind().eq(Kind.STANDING))));
    assertThat(calls)
        .allSatisfy(
            call ->
                assertThatThrownBy(call::run)
                    .isInstanceOf(UnreadableItemException.class)
                    .hasMessageContaining("which this code has finished"));
    assertThat(Releases.finalPass(db).status()).isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(office.texts("Desk", "kind")).containsExactly("sitting");

    office.db.repair();
    assertThat(db.desk().get(DESK).map(Desk::kind)).contains(Kind.SITTING);
  }

  @Test
  void whatItRefusesCanBePutOrDeleted() {
    Desk desk = new Desk(7, 2, Kind.SITTING, "a", "1");

    db.desk().put(desk);
    db.seat().unlink(SeatKey.of(1, 7));
    db.person().delete(ANN);

    assertThat(db.desk().get(DESK)).contains(desk);
    assertThatThrownBy(() -> db.person().version(ANN, 2))
        .hasMessageContaining("which this code has finished");
  }

  @Test
  void anotherProgramsRowIsJudgedByWhatItHolds() {
    old.putBadge(1, "Ann Lee");
    Releases.finalPass(office.db);

    office.edit("Badge", row -> row.remove("_layout"));
    assertThatThrownBy(() -> db.badge().get(BadgeKey.of(1)))
        .isInstanceOf(UnreadableItemException.class);

    office.edit(
        "Badge",
        row -> row.keySet().retainAll(List.of("PK", "SK", "_type", "id", "first", "last")));
    assertThat(db.badge().get(BadgeKey.of(1))).contains(new Badge(1, "Ann", "Lee"));
  }

  @Test
  void aFieldChangesASecondTime(Sandbox sandbox) {
    var again =
        dev.dynaloom.acceptance.upgrades.again.OfficeTable.on(sandbox.client(), sandbox.name());
    var key = dev.dynaloom.acceptance.upgrades.again.DeskKey.of(7);
    assertThatThrownBy(() -> again.desk().get(key))
        .hasMessageContaining("which this code has finished");
    Releases.finalPass(office.db);

    assertThat(again.desk().get(key).orElseThrow().kind()).isTrue();
    again.desk().update(key, desk -> desk.kind(false));
    assertThat(db.desk().get(DESK).map(Desk::kind)).contains(Kind.SITTING);
    db.desk().update(DESK, desk -> desk.kind(Kind.STANDING));
    assertThat(again.desk().get(key).orElseThrow().kind()).isTrue();
  }
}
