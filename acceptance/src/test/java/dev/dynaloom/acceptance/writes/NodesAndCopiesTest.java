package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.EdgeCounts;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.TooLargeException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class NodesAndCopiesTest extends DeskTest {
  private static final TeamKey TAX = TeamKey.of("tax");

  @Test
  void aLinkToAMissingNodeNamesItAndLeavesNoRow() {
    db.agent().create(agent(1));

    assertThatThrownBy(() -> db.watch().link(new Watch(1, 9)))
        .isInstanceOfSatisfying(
            NotFoundException.class, e -> assertThat(e.key()).isEqualTo(TicketKey.of(9)))
        .hasMessage("Cannot link Watch(agent=1, ticket=9): Ticket(id=9) does not exist");
    assertThatThrownBy(() -> db.membership().link(new Membership(1, "tax", "lead", null)))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("Team(id=tax)");
    assertThat(sandbox.keys()).containsExactly("Agent#1 / Agent#1");
    assertThat(db.agent().edgeCounts(ANN).total()).isZero();
  }

  @Test
  void aSymmetricEdgeIsOneLinkFromEitherEnd() {
    db.agent().putAll(List.of(agent(1), agent(2)));

    assertThat(db.buddy().link(new Buddy(2, 1, 0, null, null)))
        .isEqualTo(new Buddy(2, 1, 0, "Agent 2", "Agent 1"));
    assertThatThrownBy(() -> db.buddy().link(new Buddy(1, 2, 0, null, null)))
        .isInstanceOf(AlreadyExistsException.class);
    assertThat(
            db.buddy()
                .update(BuddyKey.of(2, 1), b -> b.addShifts(1), c -> c.buddyName().eq("Agent 1")))
        .isEqualTo(new Buddy(2, 1, 1, "Agent 2", "Agent 1"));
    db.agent().update(BOB, a -> a.name("Bob"));

    assertThat(db.buddy().get(BuddyKey.of(1, 2))).contains(new Buddy(1, 2, 1, "Agent 1", "Bob"));
    assertClean();
    db.buddy().unlink(BuddyKey.of(2, 1));
    assertThat(sandbox.rows()).hasSize(2);
    assertClean();
  }

  @Test
  void aLinkFromANodeToItselfCountsOnce() {
    db.agent().create(agent(1));
    db.buddy().link(new Buddy(1, 1, 0, null, null));

    db.agent().update(ANN, a -> a.name("Ann"));

    assertThat(db.buddy().from(ANN).list()).containsExactly(new Buddy(1, 1, 0, "Ann", "Ann"));
    assertThat(db.agent().edgeCounts(ANN).total()).isEqualTo(1);
    db.agent().deleteWithEdges(ANN);
    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void aRenameChangesFortyNineEdgesAtOnce() {
    staff(49);

    assertThat(sandbox.operationsOf(() -> db.agent().update(ANN, a -> a.name("Ann"))))
        .containsExactly("GetItem", "Query", "BatchGetItem", "TransactWriteItems");
    assertThat(db.buddy().from(BOB).list()).extracting(Buddy::buddyName).containsExactly("Ann");
    assertClean();
  }

  @Test
  void aLargerRenameIsRefusedAndWorksInSteps() {
    staff(50);

    assertThatThrownBy(() -> db.agent().update(ANN, a -> a.name("Ann")))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("Agent(id=1)", "50 edges", "updateInSteps");
    assertThat(db.agent().updateInSteps(ANN, a -> a.name("Ann")).name()).isEqualTo("Ann");

    assertThat(db.buddy().from(AgentKey.of(51)).list())
        .extracting(Buddy::buddyName)
        .containsExactly("Ann");
    assertClean();
  }

  @Test
  void askingForACountThatIsNotKeptIsRefused() {
    db.team().create(team("tax"));
    EdgeCounts counts = db.team().edgeCounts(TAX);

    assertThat(counts.to(Membership.class)).isZero();
    assertThatThrownBy(() -> counts.from(Membership.class))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("Membership is not counted here");
  }

  @Test
  void aRenameThatItsGuardsMakeTooLargeAlsoNamesTheSteps() {
    staff(49);
    db.agent().update(ANN, a -> a.email("old"));

    assertThatThrownBy(() -> db.agent().update(ANN, a -> a.name("Ann").email("new")))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("101 actions", "updateInSteps");
  }

  @Test
  void aRenameThatCannotFindTheCountedEdgesSaysSo() {
    staff(1);
    plant(ANN, "_edges.Buddy", AttributeValue.fromN("2"));

    assertThatThrownBy(() -> db.agent().update(ANN, a -> a.name("Ann")))
        .isInstanceOf(ContentionException.class)
        .hasMessageContainingAll("Agent(id=1) counts 2 Buddy edges", "repair()");
  }

  @Test
  void aPutOfANodeChangesItsCopiesAndKeepsItsCounts() {
    db.agent().create(agent(1));
    db.team().create(team("tax"));
    db.membership().link(new Membership(1, "tax", "lead", "ignored"));

    db.team().put(new Team("tax", "Leeds", "Revenue", null));

    assertThat(db.membership().to(TAX).list())
        .containsExactly(new Membership(1, "tax", "lead", "Revenue"));
    assertThat(db.team().edgeCounts(TAX).to(Membership.class)).isEqualTo(1);
    assertClean();
  }

  @Test
  void aNodeWithEdgesIsDeletedOnlyWithThem() {
    staff(60);

    assertThatThrownBy(() -> db.agent().delete(ANN))
        .isInstanceOf(HasEdgesException.class)
        .hasMessageContainingAll("60 edges", "deleteWithEdges");
    db.agent().deleteWithEdges(ANN);

    assertThat(sandbox.rows()).hasSize(60);
    assertClean();
  }

  /** Agent 1 with so many buddies. */
  private void staff(int buddies) {
    db.agent().putAll(LongStream.rangeClosed(1, buddies + 1L).mapToObj(DeskTest::agent).toList());
    db.buddy()
        .putAll(
            LongStream.rangeClosed(2, buddies + 1L)
                .mapToObj(id -> new Buddy(1, id, 0, null, null))
                .toList());
  }
}
