package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.TableOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Runs the code of docs/writes.md. */
class WritesManualTest extends DeskTest {

  @Test
  void updates() {
    db.ticket().create(ticket(1, Status.OPEN));
    db.agent().create(agent(1));
    TicketKey key = TicketKey.of(1);

    Ticket closed =
        db.ticket()
            .update(
                key, t -> t.status(Status.CLOSED).removeNote(), c -> c.status().eq(Status.OPEN));
    db.agent().update(AgentKey.of(1), a -> a.addPoints(5).addToSkills(Set.of("billing")));

    assertThat(closed.status()).isEqualTo(Status.CLOSED);
    assertThat(db.agent().get(ANN).orElseThrow().points()).isEqualTo(5);
  }

  @Test
  void transactions() {
    db.agent().create(agent(1));
    Ticket ticket = ticket(1, Status.OPEN);

    db.transaction(
        tx -> {
          tx.ticket().create(ticket);
          tx.watch().link(new Watch(1, ticket.id()));
          tx.agent().check(AgentKey.of(1), c -> c.points().atLeast(0));
        });

    assertThat(db.watch().from(ANN).count()).isEqualTo(1);
  }

  @Test
  void settings() {
    DynamoDbClient client = sandbox.client();
    List<RequestEvent> metrics = new ArrayList<>();

    TableOptions options =
        TableOptions.defaults()
            .withTableName("desk-staging")
            .withRetries(5, Duration.ofMillis(50))
            .withListener(metrics::add);
    DeskTable desk = DeskTable.on(client, options);

    assertThat(desk.verify()).extracting(TableDifference::subject).containsExactly("desk-staging");
    assertThat(metrics).extracting(RequestEvent::operation).containsExactly("DescribeTable");
  }
}
