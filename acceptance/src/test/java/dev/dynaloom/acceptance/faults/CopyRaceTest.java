package dev.dynaloom.acceptance.faults;

import static dev.dynaloom.acceptance.faults.Faults.TRANSACTION;
import static dev.dynaloom.acceptance.faults.Faults.before;
import static dev.dynaloom.acceptance.faults.Faults.crashingAt;
import static dev.dynaloom.acceptance.faults.Faults.first;
import static dev.dynaloom.acceptance.faults.Faults.nth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.TooLargeException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Copies on edges end up equal to their nodes' fields, however links and renames interleave. */
class CopyRaceTest extends NetworkFixture {
  @Test
  void aLinkOvertakenByARenameCopiesTheNewTitle() {
    overtakenBy(() -> db.club().update(CHESS, club -> club.title("Go")))
        .membership()
        .link(member(1));

    assertThat(titles()).containsExactly("Go");
  }

  @Test
  void aLinkNoticesANodeThatWasReplacedAtTheSameVersion() {
    Runnable replace =
        () -> {
          db.person().delete(BOB);
          db.person().create(person(2, "Ben"));
        };

    overtakenBy(replace).follow().link(new Follow(1, 2, 0, null, null));

    assertThat(db.follow().from(ANN).list())
        .extracting(Follow::followeeName)
        .containsExactly("Ben");
  }

  @Test
  void ofTwoRacingLinksOneWins() {
    NetworkTable loser =
        overtakenBy(() -> db.friendship().link(new Friendship(2, 1, 0, null, null)));

    assertThatThrownBy(() -> loser.friendship().link(new Friendship(1, 2, 0, null, null)))
        .isInstanceOf(AlreadyExistsException.class);

    assertThat(db.person().edgeCounts(ANN).total()).isEqualTo(1);
  }

  @Test
  void aRenameReachesALinkMadeAfterItsListing() {
    db.membership().link(member(1));

    overtakenBy(() -> db.membership().link(member(2)))
        .club()
        .update(CHESS, club -> club.title("Go"));

    assertThat(titles()).containsExactly("Go", "Go");
  }

  @Test
  void aRenameNoticesOneLinkTakingThePlaceOfAnother() {
    db.membership().link(member(1));
    Runnable swap =
        () -> {
          db.membership().unlink(MembershipKey.of(member(1)));
          db.membership().link(member(2));
        };

    overtakenBy(swap).club().update(CHESS, club -> club.title("Go"));

    assertThat(db.membership().to(CHESS).list()).containsExactly(new Membership(2, 1, 0, "Go"));
    assertSound();
  }

  @Test
  void aRenameReachesALinkThatItsQueryMissed() {
    db.membership().putAll(List.of(member(1), member(2)));

    with(Faults.queryMissingARow()).club().update(CHESS, club -> club.title("Go"));

    assertThat(titles()).containsExactly("Go", "Go");
  }

  @Test
  void aRenameTakes49MirroredEdgesAndRefusesMore() {
    addMembers(49);
    db.club().update(CHESS, club -> club.title("Go"));
    db.membership().link(member(1));

    assertThatThrownBy(() -> db.club().update(CHESS, club -> club.title("Bridge")))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("updateInSteps");

    assertThat(titles()).hasSize(50).containsOnly("Go");
  }

  @Test
  void aRenameInStepsGoesOnUntilTheEdgeThatItsQueryMissedIsFixed() {
    db.membership().putAll(List.of(member(1), member(2)));

    with(Faults.queryMissingARow()).club().updateInSteps(CHESS, club -> club.title("Go"));

    assertThat(titles()).containsExactly("Go", "Go");
    assertSound();
  }

  @Test
  void unlinkingAStaleEdgeCountsAsFixingIt() {
    db.membership().putAll(List.of(member(1), member(2)));

    with(before(first(TRANSACTION), () -> db.membership().unlink(MembershipKey.of(member(1)))))
        .club()
        .updateInSteps(CHESS, club -> club.title("Go"));

    assertThat(titles()).containsExactly("Go");
    assertSound();
  }

  @Test
  void aFixForAnEarlierRenameIsNotCountedTowardsALaterOne() {
    db.membership().putAll(List.of(member(1), member(2)));
    Runnable laterRename =
        () ->
            assertThatThrownBy(
                    () ->
                        with(crashingAt(TRANSACTION))
                            .club()
                            .updateInSteps(CHESS, club -> club.title("Bridge")))
                .isInstanceOf(Faults.Crash.class);

    with(before(first(TRANSACTION), laterRename))
        .club()
        .updateInSteps(CHESS, club -> club.title("Go"));

    assertThat(titles()).containsExactly("Bridge", "Bridge");
    assertSound();
  }

  @Test
  void aRenameInStepsResumesAfterACrash() {
    addMembers(20);
    NetworkTable doomed = with(crashingAt(nth(2, TRANSACTION)));
    assertThatThrownBy(() -> doomed.club().updateInSteps(CHESS, club -> club.title("Go")))
        .isInstanceOf(Faults.Crash.class);
    assertThat(titles()).contains("Go", "Chess");
    db.membership().link(member(1));

    db.club().updateInSteps(CHESS, club -> {});

    assertThat(titles()).hasSize(21).containsOnly("Go");
    assertSound();
  }
}
