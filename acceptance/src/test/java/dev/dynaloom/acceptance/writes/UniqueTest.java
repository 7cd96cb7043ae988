package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UniqueViolationException;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

class UniqueTest extends DeskTest {

  @ParameterizedTest(name = "in a transaction: {0}")
  @ValueSource(booleans = {false, true})
  void aGuardFollowsTheValue(boolean inTransaction) {
    Consumer<Consumer<DeskTransaction>> run =
        actions ->
            db.transaction(
                tx -> {
                  actions.accept(tx);
                  if (inTransaction) {
                    tx.ticket().put(ticket(1, Status.OPEN));
                  }
                });
    run.accept(tx -> tx.agent().create(agent(1, "a")));

    run.accept(tx -> tx.agent().update(ANN, a -> a.email("b")));
    run.accept(tx -> tx.agent().create(agent(2, "a")));
    assertThat(db.agent().getByEmail("b")).contains(agent(1, "b"));

    sandbox.forgetRequests();
    run.accept(tx -> tx.agent().update(ANN, a -> a.email("b")));
    assertThat(sandbox.requests(TransactWriteItemsRequest.class))
        .hasSize(inTransaction ? 1 : 0)
        .allSatisfy(request -> assertThat(request.transactItems()).hasSize(2));

    assertThatThrownBy(() -> run.accept(tx -> tx.agent().update(BOB, a -> a.email("B"))))
        .isInstanceOfSatisfying(
            UniqueViolationException.class,
            e -> assertThat(List.of(e.key(), e.field())).containsExactly(BOB, "email"))
        .hasMessage(
            "The email of Agent(id=2) must be unique, but the item at Agent#1 has the same");

    run.accept(tx -> tx.agent().delete(ANN));
    run.accept(tx -> tx.agent().put(agent(2, "b")));
    assertThat(db.agent().getByEmail("a")).isEmpty();
    assertClean();
  }

  @Test
  void nullClaimsNothing() {
    db.agent().create(agent(1));
    db.agent().create(agent(2));

    assertThat(sandbox.keys()).containsExactly("Agent#1 / Agent#1", "Agent#2 / Agent#2");
  }

  @Test
  void twoValuesCanTradePlacesInOneTransaction() {
    db.agent().putAll(List.of(agent(1, "a"), agent(2, "b")));

    db.transaction(
        tx -> {
          tx.agent().update(ANN, a -> a.email("b"));
          tx.agent().update(BOB, a -> a.email("a"));
        });

    assertThat(db.agent().getByEmail("A")).contains(agent(2, "a"));
    assertClean();
  }

  @Test
  void twoClaimsInOneTransactionClash() {
    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      tx.agent().create(agent(1, "a"));
                      tx.agent().create(agent(2, "a"));
                    }))
        .isInstanceOf(UniqueViolationException.class)
        .hasMessageContaining("Agent(id=1) in the same transaction");
    assertThat(sandbox.rows()).isEmpty();
  }

  @Test
  void withinScopesTheRule() {
    db.team().create(new Team("a", "Leeds", "Tax", null));
    db.team().create(new Team("b", "York", "Tax", null));

    assertThatThrownBy(() -> db.team().update(TeamKey.of("b"), t -> t.site("Leeds")))
        .isInstanceOf(UniqueViolationException.class)
        .hasMessageContaining("The name of Team(id=b) must be unique within site");
  }

  @Test
  void aNamespaceSpansTypes() {
    db.agent().create(agent(1, "help@example.com"));

    assertThatThrownBy(() -> db.team().create(new Team("a", "Leeds", "Tax", "HELP@example.com")))
        .isInstanceOf(UniqueViolationException.class)
        .hasMessageContaining("inbox");
    assertThat(db.team().getByInbox("help@example.com")).isEmpty();
    assertClean();
  }

  @Test
  void aValueTooLongForAGuardFailsAlikeInAWriteAndARead() {
    String email = "x".repeat(3000);

    assertThatThrownBy(() -> db.agent().create(agent(1, email)))
        .isInstanceOf(TooLargeException.class);
    assertThatThrownBy(() -> db.agent().getByEmail(email)).isInstanceOf(TooLargeException.class);
  }
}
