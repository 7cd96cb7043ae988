package dev.dynaloom.acceptance.sharedkeys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.sharedkeys.Workshop.Bay;
import dev.dynaloom.acceptance.sharedkeys.Workshop.Call;
import dev.dynaloom.acceptance.sharedkeys.Workshop.Charge;
import dev.dynaloom.acceptance.sharedkeys.Workshop.Chore;
import dev.dynaloom.acceptance.sharedkeys.Workshop.Entry;
import dev.dynaloom.acceptance.sharedkeys.Workshop.Job;
import dev.dynaloom.acceptance.sharedkeys.Workshop.Rate;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

@EngineTest
class SharedKeysTest {
  private Sandbox sandbox;
  private WorkshopTable db;

  @BeforeEach
  void create(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = WorkshopTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void eachCollectionReadsItsSideOfTheParentInTheDeclaredOrder() {
    List<Charge> charges = List.of(new Charge(1, -1), new Charge(1, 9), new Charge(1, 10));
    List<Entry> entries = List.of(new Entry(1, 10), new Entry(1, 9), new Entry(1, -1));
    db.job().putAll(List.of(new Job(1), new Job(10)));
    db.charge().putAll(charges);
    db.entry().putAll(entries);
    Invoice invoice = new Invoice(Optional.of(new Job(1)), charges);
    Diary diary = new Diary(Optional.of(new Job(1)), entries);
    sandbox.forgetRequests();

    assertThat(db.invoice(1).get()).isEqualTo(invoice);
    assertThat(db.diary(1).get()).isEqualTo(diary);
    assertThat(sandbox.requests(QueryRequest.class))
        .hasSize(2)
        .allMatch(
            query ->
                query.indexName() == null && query.keyConditionExpression().contains("BETWEEN"));
    assertThat(sandbox.operationsOf(() -> db.invoice(1).page(1, null))).containsExactly("Query");
    assertThat(sandbox.operationsOf(() -> db.diary(1).page(1, null))).containsExactly("Query");
    for (int size = 1; size <= 4; size++) {
      CollectionWalk.check(db.invoice(1), invoice, size, "invoice");
      CollectionWalk.check(db.diary(1), diary, size, "diary");
    }
  }

  @Test
  void anItemMovesBetweenTwoMembersOfItsType() {
    List<Chore> chores =
        List.of(
            new Chore(4, 1, 1, false),
            new Chore(3, 1, 2, false),
            new Chore(2, 1, 3, false),
            new Chore(1, 1, 4, true));
    db.chore().putAll(chores);

    Chore done = db.chore().update(ChoreKey.of(3), chore -> chore.done(true));

    Board board = new Board(List.of(chores.get(3), done), List.of(chores.get(0), chores.get(2)));
    assertThat(db.board(1).get()).isEqualTo(board);
    CollectionWalk.check(db.board(1), board, 3, "board");
  }

  @Test
  void aCollectionWithoutByHasAllItsMembers() {
    db.rate().create(new Rate("hour"));
    db.bay().create(new Bay(1));

    assertThat(db.setup().get())
        .isEqualTo(new Setup(List.of(new Bay(1)), List.of(new Rate("hour"))));
  }

  @Test
  void aBlindUpdateMovesARowBetweenTheKeysOfOneIndex() {
    db.call()
        .putAll(
            List.of(new Call(1, 1, "front", "ada", false), new Call(10, 1, "front", "ada", true)));
    CallKey key = CallKey.of(1, 1);

    assertThat(
            sandbox.operationsOf(
                () -> db.call().update(key, call -> call.answered(true).desk("front").agent("bo"))))
        .containsExactly("UpdateItem");
    assertThat(db.call().waiting("front").list()).isEmpty();
    assertThat(db.call().taken("bo").list()).extracting(Call::id).containsExactly(1L);

    assertThat(
            sandbox.operationsOf(
                () -> db.call().update(key, call -> call.answered(false).desk("back").agent("bo"))))
        .containsExactly("UpdateItem");
    assertThat(db.call().waiting("back").list()).extracting(Call::id).containsExactly(1L);
    assertThat(db.call().taken("bo").list()).isEmpty();

    db.call().update(CallKey.of(10, 1), call -> call.desk("back"));
    assertThat(db.call().taken("ada").list()).extracting(Call::id).containsExactly(10L);
    assertThat(sandbox.requests(QueryRequest.class))
        .extracting(QueryRequest::indexName)
        .containsOnly("GSI1");
  }
}
