package dev.dynaloom.acceptance.modelling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EngineTest
class HelpdeskTest {
  private HelpdeskTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    db = HelpdeskTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  private static Ticket ticket(long id, Status status, String assignee) {
    return new Ticket(id, "ann", status, Instant.ofEpochSecond(id), assignee, 1);
  }

  @Test
  void aBeanComesBackWithItsInheritedField() {
    Agent agent = new Agent();
    agent.setName("kim");
    agent.setActive(true);
    db.agent().create(agent);

    Agent read = db.agent().get(AgentKey.of("kim")).orElseThrow();
    assertThat(read).usingRecursiveComparison().isEqualTo(agent);
  }

  @Test
  void aClassComesBackThroughItsConstructor() {
    db.team().create(new Team("north", 7));

    Team read = db.team().get(TeamKey.of("north", 7)).orElseThrow();
    assertThat(read).usingRecursiveComparison().isEqualTo(new Team("north", 7));
  }

  @Test
  void aConditionKeepsOtherItemsOutOfThePattern() {
    db.ticket().create(ticket(1, Status.WAITING, "kim"));
    db.ticket().create(ticket(2, Status.CLOSED, "kim"));
    db.ticket().create(ticket(3, Status.OPEN, null));
    db.ticket().create(ticket(4, Status.OPEN, "kim"));

    assertThat(db.ticket().queue("kim").list()).map(Ticket::ticketId).containsExactly(1L, 4L);
  }

  @Test
  void aCollectionHasOneTicketAndItsRepliesInOrder() {
    db.ticket().create(ticket(1, Status.OPEN, null));
    db.reply().create(new Reply(1, 10, "later"));
    db.reply().create(new Reply(1, 9, "sooner"));

    var thread = db.thread(1).get();
    assertThat(thread.ticket()).contains(ticket(1, Status.OPEN, null));
    assertThat(thread.replies()).map(Reply::text).containsExactly("sooner", "later");
  }
}
