package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.VersionConflictException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class SingleWritesTest extends DeskTest {
  private static final TicketKey ONE = TicketKey.of(1);

  @Test
  void createRefusesATakenKey() {
    db.ticket().create(ticket(1, Status.OPEN));

    assertThatThrownBy(() -> db.ticket().create(ticket(1, Status.CLOSED)))
        .isInstanceOfSatisfying(
            AlreadyExistsException.class, e -> assertThat(e.key()).isEqualTo(ONE))
        .hasMessage("Ticket(id=1) already exists");
    assertThat(db.ticket().get(ONE)).contains(ticket(1, Status.OPEN));
  }

  @Test
  void anUpdateChangesWhatItNamesAndNothingElse() {
    db.agent()
        .create(new Agent(1, "Ann", "ann@example.com", 5, Set.of("dns", "tax"), List.of("hired")));

    Agent updated =
        db.agent()
            .update(
                ANN,
                a -> a.addPoints(3).addToSkills(Set.of("vat")).appendToNotes(List.of("trained")));

    assertThat(updated)
        .isEqualTo(
            new Agent(
                1,
                "Ann",
                "ann@example.com",
                8,
                Set.of("dns", "tax", "vat"),
                List.of("hired", "trained")));
    assertThat(
            db.agent().update(ANN, a -> a.removeFromSkills(Set.of("dns", "tax", "vat"))).skills())
        .isEmpty();
    assertThat(db.agent().update(ANN, a -> a.removeEmail()).email()).isNull();
    assertClean();
  }

  @Test
  void severalChangesToOneFieldApplyInOrder() {
    db.agent().create(agent(1));

    Agent updated =
        db.agent()
            .update(
                ANN,
                a ->
                    a.points(10)
                        .addPoints(1)
                        .addToSkills(Set.of("a", "b"))
                        .removeFromSkills(Set.of("a")));

    assertThat(updated.points()).isEqualTo(11);
    assertThat(db.agent().get(ANN).orElseThrow().skills()).containsExactly("b");
  }

  @Test
  void anUpdateNeverCreates() {
    assertThatThrownBy(() -> db.agent().update(ANN, a -> a.addPoints(1)))
        .isInstanceOf(NotFoundException.class)
        .hasMessage("Agent(id=1) does not exist");
    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void putAndUpdateKeepAttributesTheyDoNotKnow() {
    db.ticket().create(new Ticket(1, "acme", "billing", Status.OPEN, NOW, "urgent"));
    plant(ONE, "addedLater", AttributeValue.fromS("kept"));

    db.ticket().put(ticket(1, Status.OPEN));
    db.ticket().update(ONE, t -> t.status(Status.CLOSED));

    assertThat(row(ONE))
        .containsEntry("addedLater", AttributeValue.fromS("kept"))
        .doesNotContainKey("note");
  }

  @Test
  void concurrentAddsBothCountWithoutARead() {
    db.agent().create(agent(1));
    DeskTable interleaved =
        DeskTable.on(
            sandbox.client(
                (request, engine) -> {
                  db.agent().update(ANN, a -> a.addPoints(20));
                  return engine.apply(request);
                }),
            options());

    assertThat(sandbox.operationsOf(() -> interleaved.agent().update(ANN, a -> a.addPoints(30))))
        .containsExactly("UpdateItem", "UpdateItem");
    assertThat(db.agent().get(ANN).orElseThrow().points()).isEqualTo(50);
  }

  @Test
  void anAddThatWouldOverflowIsRefused() {
    db.agent().create(agent(1));
    db.agent().update(ANN, a -> a.points(Integer.MAX_VALUE));

    assertThatThrownBy(() -> db.agent().update(ANN, a -> a.addPoints(1)))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("Agent(id=1)", "points", "overflow");
    assertThat(db.agent().get(ANN).orElseThrow().points()).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void anUpdateOfTheStatusAloneMovesTheItemInItsIndex() {
    db.ticket().create(ticket(1, Status.OPEN));

    db.ticket().update(ONE, t -> t.status(Status.CLOSED));

    assertThat(db.ticket().byCustomer("acme").status(Status.OPEN).list()).isEmpty();
    assertThat(
            db.ticket()
                .byCustomer("acme")
                .status(Status.CLOSED)
                .createdAt(KeyRange.atLeast(NOW))
                .list())
        .containsExactly(ticket(1, Status.CLOSED));
  }

  @Test
  void everyWritePathKeepsASparseIndexRight() {
    DeskAsyncTable async = DeskAsyncTable.on(sandbox.asyncClient(), options());
    Map<String, Consumer<Status>> paths =
        Map.of(
            "put", status -> db.ticket().put(ticket(1, status)),
            "update", status -> db.ticket().update(ONE, t -> t.status(status)),
            "update of every input",
                status ->
                    db.ticket()
                        .update(
                            ONE,
                            t -> t.status(status).customer("acme").queue("billing").createdAt(NOW)),
            "updateInSteps", status -> db.ticket().updateInSteps(ONE, t -> t.status(status)),
            "putAll", status -> db.ticket().putAll(List.of(ticket(1, status))),
            "put in a transaction",
                status ->
                    db.transaction(
                        tx -> {
                          tx.ticket().put(ticket(1, status));
                          tx.agent().put(agent(1));
                        }),
            "update in a transaction",
                status ->
                    db.transaction(
                        tx -> {
                          tx.ticket().update(ONE, t -> t.status(status));
                          tx.agent().put(agent(1));
                        }),
            "asynchronous update",
                status -> async.ticket().update(ONE, t -> t.status(status)).join());
    db.ticket().create(ticket(1, Status.OPEN));

    paths.forEach(
        (name, path) -> {
          for (Status status : List.of(Status.CLOSED, Status.OPEN)) {
            path.accept(status);
            assertThat(db.ticket().open("billing").list())
                .as("%s to %s", name, status)
                .hasSize(status == Status.OPEN ? 1 : 0);
            assertClean();
          }
        });
  }

  @Test
  void aFailedConditionNamesThePartThatFailed() {
    db.ticket().create(ticket(1, Status.CLOSED));

    assertThatThrownBy(
            () ->
                db.ticket()
                    .update(
                        ONE,
                        t -> t.note("late"),
                        c -> c.customer().startsWith("ac").and(c.status().eq(Status.OPEN))))
        .isInstanceOf(ConditionFailedException.class)
        .hasMessage("Ticket(id=1) does not meet the condition status = \"OPEN\"");
    assertThatThrownBy(() -> db.ticket().delete(ONE, c -> c.note().isPresent()))
        .isInstanceOf(ConditionFailedException.class);
    db.ticket()
        .delete(
            ONE,
            c ->
                c.note()
                    .isAbsent()
                    .and(c.createdAt().between(NOW, NOW.plusSeconds(1)))
                    .and(c.status().ne(Status.OPEN).or(c.queue().in(List.of("x")))));

    assertThat(sandbox.rows()).isEmpty();
    assertThatThrownBy(() -> db.ticket().delete(ONE, c -> c.note().isAbsent()))
        .isInstanceOf(NotFoundException.class);
  }

  @Test
  void versionsGuardPutUpdateAndDelete() {
    ArticleKey key = ArticleKey.of("a");
    Article first = db.article().create(new Article("a", "dns", "Records", 0));
    Article second = db.article().put(first);

    assertThat(List.of(first.version(), second.version())).containsExactly(1L, 2L);
    assertThatThrownBy(() -> db.article().put(first))
        .isInstanceOf(VersionConflictException.class)
        .hasMessage("Article(id=a) is at version 2, but the write is based on version 1");
    assertThatThrownBy(() -> db.article().put(new Article("a", "dns", "Anew", 0)))
        .isInstanceOf(VersionConflictException.class);
    assertThatThrownBy(() -> db.article().delete(key, c -> c.version().eq(1L)))
        .isInstanceOf(VersionConflictException.class);
    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      tx.agent().create(agent(1));
                      tx.article().put(first);
                    }))
        .isInstanceOf(VersionConflictException.class);
    assertThat(db.article().update(key, a -> a.title("Zones"), c -> c.version().eq(2L)).version())
        .isEqualTo(3);
    db.article().delete(key, c -> c.version().eq(3L));
    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void aLookupRowMovesWithItsValue() {
    db.article().create(new Article("a", "dns", "Records", 0));

    Article moved = db.article().update(ArticleKey.of("a"), a -> a.topic("mail"));

    assertThat(db.article().byTopic("dns").list()).isEmpty();
    assertThat(db.article().byTopic("mail").consistent().list()).containsExactly(moved);
    assertClean();
  }

  @Test
  void aKeyOrAnItemOverTheLimitIsRefusedWithItsCause() {
    sandbox.forgetRequests();

    assertThatThrownBy(() -> db.team().create(team("x".repeat(1100))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("sort key", "Team", "1023");
    assertThatThrownBy(
            () -> db.ticket().put(new Ticket(1, "é".repeat(1100), "q", Status.OPEN, NOW, null)))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("partition key", "{customer}", "2048");
    assertThatThrownBy(
            () ->
                db.ticket()
                    .create(new Ticket(1, "acme", "q", Status.OPEN, NOW, "x".repeat(410_000))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("Ticket(id=1)", "400 KB", "note");
    assertThat(sandbox.requests()).isEmpty();
  }

  @Test
  void anUpdateThatGrowsAnItemPastTheLimitSaysSo() {
    db.agent().create(new Agent(1, "x".repeat(300_000), null, 0, Set.of(), List.of()));

    assertThatThrownBy(
            () -> db.agent().update(ANN, a -> a.appendToNotes(List.of("y".repeat(200_000)))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("Agent(id=1)", "400 KB");
  }

  @Test
  void aMissingTableIsNamed() {
    DeskTable absent = DeskTable.on(sandbox.client(), "no-such-table");

    assertThatThrownBy(() -> absent.agent().get(ANN))
        .isInstanceOf(DynaloomException.class)
        .hasMessageContainingAll("no-such-table", "createTable()");
    assertThatThrownBy(() -> absent.agent().create(agent(1)))
        .isInstanceOf(DynaloomException.class)
        .hasMessageContaining("no-such-table");
  }

  @Test
  void createTableKeepsATableThatFits() {
    db.agent().create(agent(1));

    db.createTable();

    assertThat(db.agent().get(ANN)).isPresent();
    assertThat(db.verify()).isEmpty();
  }
}
