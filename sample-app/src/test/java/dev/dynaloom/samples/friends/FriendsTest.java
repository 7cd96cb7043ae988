package dev.dynaloom.samples.friends;

import static dev.dynaloom.samples.friends.FriendsExample.MONICA;
import static dev.dynaloom.samples.friends.FriendsExample.RACHEL;
import static dev.dynaloom.samples.friends.FriendsExample.ROSS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.samples.demo.Stage;
import dev.dynaloom.testsupport.Sandbox;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FriendsTest {
  private static final LocationKey CAFETERIA = LocationKey.of(1);
  private static final LocalDate PILOT = LocalDate.of(1994, 9, 24);
  private static final LocalDate WEDDING = LocalDate.of(1999, 5, 20);

  @AutoClose private final Stage stage = new Stage();
  private final Sandbox sandbox = stage.sandbox();
  private final FriendsTable db = new FriendsExample(stage).db;

  @BeforeEach
  void forgetTheLoading() {
    sandbox.forgetRequests();
  }

  @Test
  void storesExactlyTheseKeysAndHasNoIndex() {
    assertThat(sandbox.keys())
        .containsExactlyInAnyOrder(
            "User-1 / User-1",
            "User-2 / User-2",
            "User-3 / User-3",
            "Location-1 / Location-1",
            "Pred-Sibling / Pred-Sibling",
            "Pred-Friend / Pred-Friend",
            "Pred-Married / Pred-Married",
            "Pred-MeetingPlace / Pred-MeetingPlace",
            "User-1 / Pred-Sibling-User-3",
            "User-3 / Pred-Sibling-User-1",
            "User-2 / Pred-Friend-User-3",
            "User-3 / Pred-Friend-User-2",
            "User-1 / Pred-Married-User-2",
            "User-2 / Pred-Married-User-1",
            "User-1 / Pred-MeetingPlace-Location-1-User-2",
            "User-1 / Pred-MeetingPlace-User-2-Location-1",
            "User-2 / Pred-MeetingPlace-Location-1-User-1",
            "User-2 / Pred-MeetingPlace-User-1-Location-1");
    assertThat(
            sandbox
                .rawClient()
                .describeTable(table -> table.tableName(sandbox.name()))
                .table()
                .globalSecondaryIndexes())
        .isEmpty();
  }

  @Test
  void answersEachQuestionWithOneQuery() {
    assertTheAnswers();

    assertThat(sandbox.operations()).hasSize(5).containsOnly("Query");
  }

  @Test
  void readsEverythingAboutRossWithOneQuery() {
    UserWithEdges ross = db.user().withEdges(ROSS).get();

    assertThat(ross.user()).contains(new User(1, "Ross"));
    assertThat(ross.marriage()).containsExactly(new Marriage(1, 2, WEDDING, 1L));
    assertThat(ross.sibling()).containsExactly(new Sibling(1, 3, PILOT));
    assertThat(ross.meeting()).containsExactly(new Meeting(1, 2, 1));
    assertThat(ross.friendship()).isEmpty();
    assertThat(sandbox.operations()).containsExactly("Query");
  }

  @Test
  void idsThatBeginWithOthersChangeNoAnswer() {
    UserWithEdges ross = db.user().withEdges(ROSS).get();
    db.location().create(new Location(10, "Museum"));
    db.user().create(new User(20, "Joey"));
    assertThat(db.user().withEdges(ROSS).get()).isEqualTo(ross);

    db.meeting().link(new Meeting(1, 20, 10));

    assertTheAnswers();
    assertThat(db.meeting().from(ROSS).list())
        .containsExactly(new Meeting(1, 2, 1), new Meeting(1, 20, 10));
  }

  @Test
  void thePlaceWhereACoupleMetMustExistAndStay() {
    MarriageKey couple = MarriageKey.of(1, 2);
    assertThatThrownBy(() -> db.marriage().update(couple, marriage -> marriage.metAt(10L)))
        .isInstanceOf(NotFoundException.class);

    db.location().create(new Location(10, "Museum"));
    db.marriage().update(couple, marriage -> marriage.metAt(10L));

    assertThat(db.marriage().from(RACHEL).list()).containsExactly(new Marriage(2, 1, WEDDING, 10L));
    assertThatThrownBy(() -> db.location().delete(LocationKey.of(10)))
        .isInstanceOf(HasEdgesException.class);
  }

  private void assertTheAnswers() {
    List<Marriage> spouses = db.marriage().from(ROSS).list();
    List<Meeting> metAtTheCafeteria = db.meeting().from(ROSS).via(CAFETERIA).list();
    List<Meeting> placesWithRachel = db.meeting().from(ROSS).to(RACHEL).list();

    assertThat(spouses).containsExactly(new Marriage(1, 2, WEDDING, 1L));
    assertThat(metAtTheCafeteria).containsExactly(new Meeting(1, 2, 1));
    assertThat(placesWithRachel).containsExactly(new Meeting(1, 2, 1));
    assertThat(db.sibling().from(MONICA).list()).containsExactly(new Sibling(3, 1, PILOT));
    assertThat(db.friendship().from(RACHEL).list()).containsExactly(new Friendship(2, 3, PILOT));
  }
}
