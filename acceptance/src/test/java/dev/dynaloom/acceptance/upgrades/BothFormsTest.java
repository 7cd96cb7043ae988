package dev.dynaloom.acceptance.upgrades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.upgrades.both.BadgeKey;
import dev.dynaloom.acceptance.upgrades.both.DeskKey;
import dev.dynaloom.acceptance.upgrades.both.Office.Badge;
import dev.dynaloom.acceptance.upgrades.both.Office.Desk;
import dev.dynaloom.acceptance.upgrades.both.Office.Kind;
import dev.dynaloom.acceptance.upgrades.both.Office.Level;
import dev.dynaloom.acceptance.upgrades.both.Office.Person;
import dev.dynaloom.acceptance.upgrades.both.Office.Seat;
import dev.dynaloom.acceptance.upgrades.both.OfficeAsyncTable;
import dev.dynaloom.acceptance.upgrades.both.OfficeTable;
import dev.dynaloom.acceptance.upgrades.both.PersonKey;
import dev.dynaloom.acceptance.upgrades.both.SeatKey;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Old and new code read and write the same rows. */
@EngineTest
class BothFormsTest {
  private static final PersonKey ANN = PersonKey.of(1);
  private static final DeskKey DESK = DeskKey.of(7);

  private Releases office;
  private OldOffice old;
  private OfficeTable db;

  @BeforeEach
  void deploy(Sandbox sandbox) {
    office = new Releases(sandbox);
    old = office.old;
    db = office.db;
  }

  @Test
  void everyReadUpgradesWhatOldCodeWrote(Sandbox sandbox) {
    old.hire(1, "Ann Lee");
    old.putDesk(7, 2, "standing");
    old.seat(1, 7, 9, 30);
    Person ann = new Person(1, "Ann", "Lee", Level.JUNIOR, "red", 1);
    Desk desk = new Desk(7, 2, Kind.STANDING, "2.7", "0000");
    Seat seat = new Seat(1, 7, LocalTime.of(9, 30), false);

    assertThat(db.person().get(ANN)).contains(ann);
    assertThat(db.person().getAll(List.of(ANN))).containsValue(ann);
    assertThat(db.snapshot(List.of(ANN, DESK)).get(DESK)).contains(desk);
    assertThat(db.person().ofTeam("red").list()).containsExactly(ann);
    assertThat(db.desk().onFloor(2).list()).containsExactly(desk);
    assertThat(db.seat().to(DESK).list()).containsExactly(seat);
    assertThat(db.person().withEdges(ANN).get().seat()).containsExactly(seat);
    assertThat(db.person().history(ANN).list()).map(HistoryEntry::value).containsExactly(ann);
    assertThat(db.person().version(ANN, 1).map(HistoryEntry::value)).contains(ann);
    assertThat(db.desk().unrestricted().get(DESK).orElseThrow().kind()).isEqualTo(Kind.STANDING);
    assertThat(db.desk().unrestricted().onFloor(2).list())
        .map(view -> view.label())
        .containsExactly("2.7");
    assertThat(OfficeAsyncTable.on(sandbox.asyncClient(), sandbox.name()).desk().get(DESK).join())
        .contains(desk);
    assertThat(db.seat().getAndDelete(SeatKey.of(seat))).contains(seat);
  }

  @Test
  void everyWriteStoresTheOldFormInEveryRow() {
    db.person().create(new Person(1, "Ann", "Lee", Level.SENIOR, "red", 0));
    db.desk().putAll(List.of(new Desk(7, 2, Kind.SITTING, "by the door", "1")));
    db.seat().link(new Seat(1, 7, LocalTime.of(9, 30), false));
    assertThat(old.person(1).name()).isEqualTo("Ann Lee");
    assertThat(old.desk(7).kind()).isEqualTo("sitting");

    db.person().update(ANN, person -> person.removeLast());
    db.desk().upsert(new Desk(7, 0, Kind.SITTING, "", ""), desk -> desk.kind(Kind.STANDING));
    db.transaction(tx -> tx.seat().update(SeatKey.of(1, 7), seat -> seat.at(LocalTime.NOON)));

    assertThat(old.db.person().ofTeam("red").list())
        .map(person -> person.name())
        .containsExactly("Ann");
    assertThat(office.texts("Person.history", "name")).containsExactlyInAnyOrder("Ann Lee", "Ann");
    assertThat(old.desk(7).kind()).isEqualTo("standing");
    assertThat(old.hoursAt(7)).containsExactly(12);
    assertThat(old.db.audit().findings()).isEmpty();
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void onlyAnUpdateOfAnUpgradesFieldReadsFirst(Sandbox sandbox) {
    db.desk().create(new Desk(7, 2, Kind.SITTING, "a", "1"));

    assertThat(sandbox.operationsOf(() -> db.desk().update(DESK, desk -> desk.pin("2"))))
        .containsExactly("UpdateItem");
    assertThat(sandbox.operationsOf(() -> db.desk().update(DESK, desk -> desk.floor(3))))
        .containsExactly("GetItem", "UpdateItem");
  }

  @Test
  void aLossyUpgradeDestroysNothing() {
    old.hire(1, "Ann Lee");
    old.putDesk(7, 2, "StAnDiNg");

    db.person().update(ANN, person -> person.first("Anna"));
    db.person().put(db.person().get(ANN).orElseThrow());
    db.desk().update(DESK, desk -> desk.pin("1"));
    db.desk().put(db.desk().get(DESK).orElseThrow());

    assertThat(old.person(1).level()).hasToString("TRAINEE");
    assertThat(old.desk(7).kind()).isEqualTo("StAnDiNg");

    db.person().update(ANN, person -> person.level(Level.SENIOR));
    assertThat(old.person(1).level()).hasToString("SENIOR");
  }

  @Test
  void theNewFormOutlivesOldWritesOfOtherFields() {
    db.person().create(new Person(1, "Mary Ann", "Lee", Level.JUNIOR, "red", 0));

    old.update(1, person -> person.team("blue"));

    assertThat(db.person().get(ANN).map(Person::first)).contains("Mary Ann");
    assertThat(db.person().ofTeam("blue").list()).map(Person::first).containsExactly("Mary Ann");
    assertThat(db.person().version(ANN, 2).orElseThrow().value().first()).isEqualTo("Mary Ann");
  }

  @Test
  void anOldWriteOfTheOldFormOrAnInputWins() {
    db.person().create(new Person(1, "Ann", "Lee", Level.JUNIOR, "red", 0));
    db.desk().create(new Desk(7, 2, Kind.SITTING, "by the door", "1"));
    db.seat().link(new Seat(1, 7, LocalTime.of(9, 30), false));

    old.update(1, person -> person.name("Cher"));
    old.putDesk(7, 3, "sitting");
    old.moveSeat(1, 7, 10);
    old.moveSeat(1, 7, 11);

    Person cher = new Person(1, "Cher", null, Level.JUNIOR, "red", 2);
    assertThat(db.person().get(ANN)).contains(cher);
    assertThat(db.person().ofTeam("red").list()).containsExactly(cher);
    assertThat(db.seat().to(DESK).list()).map(Seat::at).containsExactly(LocalTime.of(11, 30));
    assertThat(db.desk().update(DESK, desk -> desk.pin("2")).label()).isEqualTo("3.7");
  }

  @Test
  void anOldWriteBetweenAReadAndItsWriteIsNotLost(Sandbox sandbox) {
    old.hire(1, "Ann Lee");
    AtomicBoolean raced = new AtomicBoolean();
    OfficeTable racing =
        OfficeTable.on(
            sandbox.client(
                (request, engine) -> {
                  var response = engine.apply(request);
                  if (!raced.getAndSet(true)) {
                    old.update(1, person -> person.name("Ann Kim"));
                  }
                  return response;
                }),
            sandbox.name());

    racing.person().update(ANN, person -> person.first("Anna"));

    assertThat(old.person(1).name()).isEqualTo("Anna Kim");
  }

  @Test
  void filtersAndConditionsJudgeTheUpgradedValue() {
    db.desk().create(new Desk(7, 2, Kind.SITTING, "a", "1"));
    old.putDesk(7, 2, "standing");
    old.putDesk(8, 2, "standing");

    assertThat(db.desk().onFloor(2).filter(desk -> desk.kind().eq(Kind.STANDING)).count())
        .isEqualTo(2);
    assertThat(db.desk().onFloor(2).filter(desk -> desk.kind().eq(Kind.SITTING)).list()).isEmpty();
    assertThat(db.desk().unrestricted().onFloor(2).filter(desk -> desk.label().eq("2.8")).list())
        .hasSize(1);
    assertThatThrownBy(
            () -> db.transaction(tx -> tx.desk().check(DESK, desk -> desk.kind().eq(Kind.SITTING))))
        .isInstanceOf(ConditionFailedException.class);
    db.desk().delete(DESK, desk -> desk.kind().eq(Kind.STANDING));
    assertThat(db.desk().get(DESK)).isEmpty();
  }

  @Test
  void eitherReleaseCommitsTheOthersDraft() {
    old.hire(1, "Ann Lee");
    db.person().updateDraft(ANN, person -> person.first("Mary Ann"));
    old.commit(1);
    assertThat(old.person(1).name()).isEqualTo("Mary Ann Lee");
    assertThat(db.person().get(ANN).map(Person::first)).contains("Mary Ann");

    old.draft(1, person -> person.name("Cher"));
    assertThat(db.person().newest(ANN).orElseThrow().value().last()).isNull();
    assertThat(db.person().commitDraft(ANN))
        .isEqualTo(new Person(1, "Cher", null, Level.JUNIOR, "red", 3));
    assertThat(old.person(1).level()).hasToString("TRAINEE");
  }

  @Test
  void aDraftDoesNotBringBackAResultThatOldCodeHasMadeStale() {
    db.person().create(new Person(1, "Ann", "Lee", Level.JUNIOR, "red", 0));
    old.update(1, person -> person.name("Cher"));
    db.person().updateDraft(ANN, person -> person.team("blue"));

    old.commit(1);

    assertThat(db.person().get(ANN)).contains(new Person(1, "Cher", null, Level.JUNIOR, "blue", 3));
  }

  @Test
  void aNewValueBeginsAsADraft() {
    db.person().putDraft(new Person(1, "Cher", null, Level.JUNIOR, "red", 0));

    assertThat(db.person().commitDraft(ANN))
        .isEqualTo(new Person(1, "Cher", null, Level.JUNIOR, "red", 1));
  }

  @Test
  void aCutOutlastsAnEditByOldCode(Sandbox sandbox) {
    old.hire(1, "Ann Lee");
    db.person().updateDraft(ANN, person -> person.first("Cher").removeLast());
    old.draft(1, person -> person.team("blue"));

    assertThat(sandbox.rows())
        .filteredOn(row -> row.containsKey("_cuts"))
        .flatExtracting(row -> row.get("_cuts").ss())
        .contains("last");
  }

  @Test
  void oldCodeCommitsADraftThatABackfillHasUpgraded() {
    old.hire(1, "Ann Lee");
    old.draft(1, person -> person.name("Cher"));
    Releases.earlyPass(db);

    old.commit(1);

    assertThat(db.person().get(ANN)).contains(new Person(1, "Cher", null, Level.JUNIOR, "red", 2));
  }

  @Test
  void aRowThatDoesNotConvertCanBePutOrDeleted() {
    old.hire(1, "Ann Lee");
    old.putDesk(7, 2, "hammock");
    old.putDesk(8, 2, "hammock");

    assertThatThrownBy(() -> db.desk().get(DESK))
        .isInstanceOf(UnreadableItemException.class)
        .hasMessageContainingAll("Desk#7", "KindAsEnum.fromStored", "HAMMOCK");
    assertThatThrownBy(() -> db.desk().update(DESK, desk -> desk.pin("1")))
        .isInstanceOf(UnreadableItemException.class);
    assertThatThrownBy(() -> db.desk().delete(DESK, desk -> desk.kind().ne(Kind.SITTING)))
        .isInstanceOf(UnreadableItemException.class);
    db.changeConsumer().rebuildAggregates();
    assertThat(db.desk().perFloor(2).orElseThrow().count()).isEqualTo(2);
    MigrationResult result = Releases.finalPass(db);
    assertThat(result.unresolved())
        .extracting(Finding::kind, Finding::partitionKey)
        .containsExactlyInAnyOrder(
            tuple(Finding.Kind.UNREADABLE, "Desk#7"), tuple(Finding.Kind.UNREADABLE, "Desk#8"));

    db.seat().link(new Seat(1, 7, LocalTime.NOON, false));
    db.desk().putIf(new Desk(7, 2, Kind.SITTING, "a", "1"), desk -> desk.floor().eq(2));
    db.desk().delete(DeskKey.of(8));

    assertThat(old.desk(7).kind()).isEqualTo("sitting");
    assertThat(Releases.finalPass(db).status()).isEqualTo(MigrationResult.Status.COMPLETE);
  }

  @Test
  void anotherProgramChangesTheOldFormWithoutAStamp() {
    BadgeKey key = BadgeKey.of(1);
    db.badge().create(new Badge(1, "Ann", "Lee"));

    office.edit("Badge", row -> row.put("name", AttributeValue.fromS("Bo Kim")));

    assertThat(db.badge().get(key)).contains(new Badge(1, "Bo", "Kim"));
    assertThat(db.badge().update(key, badge -> badge.first("Al")))
        .isEqualTo(new Badge(1, "Al", "Kim"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anotherProgramWritesTheNewForm(boolean leavesTheOld, Sandbox sandbox) {
    Badge badge = new Badge(1, "Bo", "Kim");
    db.badge().create(new Badge(1, "Ann", "Lee"));
    office.edit(
        "Badge",
        row -> {
          row.keySet().retainAll(List.of("PK", "SK", "_type", "id", leavesTheOld ? "name" : "id"));
          row.put("first", AttributeValue.fromS("Bo"));
          row.put("last", AttributeValue.fromS("Kim"));
        });

    assertThat(db.badge().get(BadgeKey.of(1))).contains(badge);
    assertThat(Releases.finalPass(db).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(db.badge().get(BadgeKey.of(1))).contains(badge);
    assertThat(sandbox.rows()).map(row -> row.get("name")).contains(AttributeValue.fromS("Bo Kim"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "2/2", "3/3"})
  void aRevertedLayoutOrAWithdrawnUpgradeIsNotTrusted(String stamp) {
    old.putDesk(7, 2, "standing");
    office.edit("Desk", row -> row.put("_layout", AttributeValue.fromS(stamp)));

    assertThat(db.desk().get(DESK)).contains(new Desk(7, 2, Kind.STANDING, "2.7", "0000"));
  }

  @Test
  void anUpdateDoesNotTakeARevertedLayoutsStampForItsOwn() {
    old.putDesk(7, 2, "standing");
    office.edit("Desk", row -> row.put("_layout", AttributeValue.fromS("2")));

    assertThat(db.desk().update(DESK, desk -> desk.pin("1")))
        .isEqualTo(new Desk(7, 2, Kind.STANDING, "2.7", "1"));
  }

  @Test
  void aStreamShowsOldWritesInTheNewFormAndNoBackfill(Sandbox sandbox) {
    old.putDesk(7, 2, "standing");
    Releases.earlyPass(db);
    old.putDesk(7, 2, "sitting");
    Releases.finalPass(db);
    Releases.finalPass(office.finished);

    List<Kind> kinds = new ArrayList<>();
    ChangePoller poller =
        db.changeConsumer()
            .withHandler(Desk.class, event -> kinds.add(event.after().orElseThrow().kind()))
            .poller(sandbox.streamsClient(), "test");
    while (poller.poll() > 0) {
      assertThat(kinds).hasSizeLessThan(3);
    }

    assertThat(kinds).containsExactly(Kind.STANDING, Kind.SITTING);
  }
}
