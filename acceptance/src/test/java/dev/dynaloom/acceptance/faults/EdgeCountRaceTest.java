package dev.dynaloom.acceptance.faults;

import static dev.dynaloom.acceptance.faults.Faults.TRANSACTION;
import static dev.dynaloom.acceptance.faults.Faults.WRITE;
import static dev.dynaloom.acceptance.faults.Faults.before;
import static dev.dynaloom.acceptance.faults.Faults.crashingAt;
import static dev.dynaloom.acceptance.faults.Faults.first;
import static dev.dynaloom.acceptance.faults.Faults.nth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** A node's counts keep its edges from dangling, whatever comes between two requests. */
class EdgeCountRaceTest extends NetworkFixture {
  @Test
  void aDeleteIsRefusedIfALinkSlipsInAfterItsRead() {
    NetworkTable deleter = overtakenBy(() -> db.membership().link(member(1)));

    assertThatThrownBy(() -> deleter.person().delete(ANN)).isInstanceOf(HasEdgesException.class);

    assertThat(db.person().get(ANN)).isPresent();
    assertSound();
  }

  @Test
  void aLinkIsRefusedIfItsNodeIsDeletedFirst() {
    NetworkTable linker = overtakenBy(() -> db.place().delete(PARK));

    assertThatThrownBy(() -> linker.visit().link(new Visit(1, 1, 0)))
        .isInstanceOf(NotFoundException.class);

    assertThat(rows.get(PARK)).isEmpty();
    assertSound();
  }

  @Test
  void countsChangeInTheSameRequestAsTheLink() {
    with(crashingAt(nth(2, WRITE))).membership().link(member(1));
    assertThat(db.club().edgeCounts(CHESS).to(Membership.class)).isEqualTo(1);

    with(crashingAt(nth(2, WRITE))).membership().unlink(MembershipKey.of(member(1)));
    assertThat(db.club().edgeCounts(CHESS).total()).isZero();
  }

  @Test
  void twoUnlinksOfOneEdgeCountItOutOnce() {
    db.membership().putAll(List.of(member(1), member(2)));
    MembershipKey key = MembershipKey.of(member(1));

    overtakenBy(() -> db.membership().unlink(key)).membership().unlink(key);

    assertThat(db.club().edgeCounts(CHESS).total()).isEqualTo(1);
    assertSound();
  }

  @Test
  void noLinkJoinsANodeThatIsBeingDeleted() {
    db.membership().link(member(1));
    AtomicReference<Throwable> link = new AtomicReference<>();

    with(before(
            first(TRANSACTION),
            () -> link.set(catchThrowable(() -> db.membership().link(member(2))))))
        .club()
        .deleteWithEdges(CHESS);

    assertThat(link.get())
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("is being deleted");
    assertThat(db.club().get(CHESS)).isEmpty();
    assertSound();
  }

  @Test
  void noLinkJoinsANodeThatWasMarkedAfterTheLinkReadIt() {
    db.membership().link(member(1));
    NetworkTable linker =
        overtakenBy(
            () ->
                assertThatThrownBy(
                        () -> with(crashingAt(TRANSACTION)).club().deleteWithEdges(CHESS))
                    .isInstanceOf(Faults.Crash.class));

    assertThatThrownBy(() -> linker.membership().link(member(2)))
        .isInstanceOf(NotFoundException.class);
  }

  @Test
  void aDeleteWithEdgesWaitsForAnEdgeThatItsQueryMissed() {
    db.membership().putAll(List.of(member(1), member(2)));

    with(Faults.queryMissingARow()).club().deleteWithEdges(CHESS);

    assertThat(db.club().get(CHESS)).isEmpty();
    assertThat(rows.ofKind("Membership")).isEmpty();
    assertSound();
  }

  @Test
  void aCrashBeforeAnyWriteOfADeleteWithEdgesLeavesNothingDangling() {
    int crashes = 0;
    while (true) {
      db.transaction(
          tx -> {
            tx.club().put(new Club(1, "Chess"));
            tx.membership().link(member(1));
            tx.like().link(new Like(2, 1, 0, null));
          });
      NetworkTable doomed = with(crashingAt(nth(crashes + 1, WRITE)));
      Throwable crash = catchThrowable(() -> doomed.club().deleteWithEdges(CHESS));
      if (crash == null) {
        break;
      }
      crashes++;
      assertThat(crash).isInstanceOf(Faults.Crash.class);
      assertThat(db.audit().findings())
          .allMatch(finding -> finding.kind() == Finding.Kind.UNFINISHED_WORK);

      db.club().deleteWithEdges(CHESS);

      assertThat(sandbox.keys()).noneMatch(key -> key.contains("Club"));
    }
    assertThat(crashes).as("the mark, two kinds of edge, and the node").isEqualTo(4);
    assertSound();
  }

  @Test
  void aStalledDeleteLeavesTheEdgesOfANodeCreatedSince() {
    db.membership().link(member(1));
    Runnable rival =
        () -> {
          db.club().deleteWithEdges(CHESS);
          db.club().create(new Club(1, "Go"));
          db.membership().link(member(1));
        };

    with(before(first(TRANSACTION), rival)).club().deleteWithEdges(CHESS);

    assertThat(titles()).containsExactly("Go");
    assertSound();
  }

  @Test
  void aDeleteHeedsEdgesThatOnlyALaterReleaseKnows() {
    TicketKey key = TicketKey.of(db.ticket().create(ticket(1)));
    NetworkTable deleter =
        overtakenBy(
            () -> {
              rows.set(key, "_edges.Duplicate.from", fromN("1"));
              rows.set(key, "_edges", fromN("1"));
            });

    assertThatThrownBy(() -> deleter.ticket().delete(key)).isInstanceOf(HasEdgesException.class);

    assertThat(db.ticket().get(key)).isPresent();
  }

  @Test
  void aPutWithoutAReadKeepsCountsAndUnknownAttributes() {
    rows.set(PARK, "addedLater", fromS("kept"));

    overtakenBy(() -> db.visit().link(new Visit(1, 1, 0))).place().put(new Place(1, 5));

    assertThat(db.place().edgeCounts(PARK).total()).isEqualTo(1);
    assertThat(rows.get(PARK))
        .containsEntry("addedLater", fromS("kept"))
        .containsEntry("visitors", fromN("5"));
  }

  @Test
  void aPutAfterAReadKeepsCountsThatMovedSince() {
    overtakenBy(() -> db.visit().link(new Visit(1, 1, 0)))
        .person()
        .put(new Person(1, "Ann", null, 9, 1));

    assertThat(db.person().edgeCounts(ANN).total()).isEqualTo(1);
    assertSound();
  }

  @Test
  void linksNeitherStarveAnUpdateNorMakeVersions() {
    CharterKey key = CharterKey.of(db.charter().create(new Charter(1, "Draft", 0)));
    AtomicInteger signer = new AtomicInteger();
    NetworkTable editor =
        with(
            before(WRITE, () -> db.signature().link(new Signature(signer.incrementAndGet(), 1))),
            Faults.options(sandbox).withRetries(1, Duration.ZERO));

    Charter edited = editor.charter().put(new Charter(1, "Final", 1));

    assertThat(edited.version()).isEqualTo(2);
    assertThat(db.charter().edgeCounts(key).total()).isEqualTo(1);
    assertThat(rows.ofKind("Charter.history")).hasSize(2);
  }
}
