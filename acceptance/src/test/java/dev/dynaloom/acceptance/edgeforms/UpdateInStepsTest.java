package dev.dynaloom.acceptance.edgeforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.edgeforms.Auction.Buyer;
import dev.dynaloom.acceptance.edgeforms.Auction.Interest;
import dev.dynaloom.acceptance.edgeforms.Auction.Lot;
import dev.dynaloom.acceptance.edgeforms.Auction.Offer;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.TooLargeException;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

class UpdateInStepsTest extends AuctionTest {
  private static final String LONG = "x".repeat(600);

  @Test
  void aCopyTooLongForAnAggregatesKeyIsRefused() {
    want(1, 1, "a", "");

    assertRefused(
        TooLargeException.class,
        "_aggregate",
        () -> db.lot().updateInSteps(VASE, lot -> lot.room("x".repeat(2100))));
  }

  @Test
  void aValueTooLongForTheKeyOfOneEdgeChangesNothing() {
    want(1, 1, "short", "");
    want(1, 2, LONG, "");

    assertRefused(TooLargeException.class, "Interest", () -> retitle(db));
    AuctionAsyncTable async = AuctionAsyncTable.on(sandbox.asyncClient(), options());
    assertRefused(
        CompletionException.class,
        "TooLargeException",
        () -> async.lot().updateInSteps(VASE, lot -> lot.title(LONG)).join());

    db.interest().unlink(InterestKey.of(1, 2));
    assertThat(retitle(db).title()).isEqualTo(LONG);
    assertClean();
  }

  @Test
  void aValueThatMakesOneEdgeTooLargeChangesNothing() {
    want(1, 1, "a", "");
    want(1, 2, "a", "x".repeat(300_000));

    assertRefused(
        TooLargeException.class,
        "400 KB",
        () -> db.lot().updateInSteps(VASE, lot -> lot.text("x".repeat(150_000))));
  }

  @Test
  void aValueThatLeavesAHandMadeKeyEmptyChangesNothing() {
    db.offer().link(new Offer(1, 1, ""));

    assertRefused(
        IllegalArgumentException.class,
        "empty",
        () -> db.lot().updateInSteps(VASE, lot -> lot.room("")));
  }

  @Test
  void anEdgeOfNewerCodeChangesNothing() {
    want(1, 1, "a", "");
    plant(InterestKey.of(1, 1), "_layout", fromS("9/9"));

    assertRefused(OutdatedCodeException.class, "newer code", () -> retitle(db));
  }

  @Test
  void anEdgeThatIsCountedAndCannotBeFoundChangesNothing() {
    want(1, 1, "a", "");
    AuctionTable blind =
        with(
            (request, engine) ->
                request instanceof QueryRequest
                    ? QueryResponse.builder().items(List.of()).scannedCount(0).build()
                    : engine.apply(request));

    assertRefused(DynaloomException.class, "cannot be found", () -> retitle(blind));
  }

  @Test
  void aLinkMadeAfterTheCheckIsCheckedToo() {
    want(1, 1, "a", "");
    AuctionTable late = overtaken(1, () -> want(1, 2, LONG, ""));
    sandbox.forgetRequests();

    assertThatThrownBy(() -> retitle(late)).isInstanceOf(TooLargeException.class);

    assertThat(sandbox.requests(UpdateItemRequest.class)).as("no undoing").hasSize(1);
    assertAsCreated();
  }

  @Test
  void anEdgeThatChangesUnseenAfterTheCheckUndoesTheUpdate() {
    want(1, 1, "a", "");
    want(1, 2, "a", "");
    AuctionTable late =
        overtaken(1, () -> db.interest().update(InterestKey.of(1, 2), edge -> edge.label(LONG)));

    assertThatThrownBy(() -> late.lot().updateInSteps(VASE, lot -> lot.title(LONG).code("A1")))
        .isInstanceOf(TooLargeException.class);

    assertAsCreated();
  }

  @Test
  void anotherWritersChangeIsNotUndone() {
    want(1, 1, "a", "");
    AtomicInteger transactions = new AtomicInteger();
    AuctionTable late =
        with(
            (request, engine) -> {
              if (request instanceof TransactWriteItemsRequest
                  && transactions.getAndIncrement() == 0) {
                db.interest().update(InterestKey.of(1, 1), edge -> edge.label(LONG));
                plant(VASE, "title", fromS("y" + LONG));
              }
              return engine.apply(request);
            });

    assertThatThrownBy(() -> retitle(late))
        .hasMessageContainingAll("Lot(id=1) was changed", "a value that fits");

    assertThat(db.lot().getConsistent(VASE).orElseThrow().title()).startsWith("y");
    db.lot().updateInSteps(VASE, lot -> lot.title("Vase"));
    assertAsCreated();
  }

  @Test
  void aNodeThatIsLinkedDuringEveryCheckStillGetsItsUpdate() {
    want(1, 1, "a", "");
    AtomicInteger next = new AtomicInteger(10);
    AuctionTable busy =
        with(
            (request, engine) -> {
              if (request instanceof QueryRequest) {
                want(1, db.buyer().create(new Buyer(next.incrementAndGet())).id(), "a", "");
              }
              return engine.apply(request);
            });

    retitle(busy);

    assertThat(db.interest().from(VASE).list()).extracting(Interest::title).containsOnly(LONG);
    assertClean();
  }

  @Test
  void edgesAreFixedAPageAtATime() {
    LongStream.rangeClosed(1, 3).forEach(buyer -> want(1, buyer, "a", ""));
    AuctionTable paged =
        with(
            (request, engine) ->
                engine.apply(
                    request instanceof QueryRequest query
                        ? query.toBuilder().limit(1).build()
                        : request));

    List<String> operations = sandbox.operationsOf(() -> retitle(paged));

    assertThat(operations.subList(operations.indexOf("UpdateItem"), operations.size()))
        .filteredOn(operation -> !operation.contains("GetItem"))
        .startsWith("UpdateItem", "Query", "TransactWriteItems", "Query", "TransactWriteItems");
    assertClean();
  }

  private static Lot retitle(AuctionTable table) {
    return table.lot().updateInSteps(VASE, lot -> lot.title(LONG));
  }

  private void assertAsCreated() {
    assertThat(db.lot().getConsistent(VASE)).contains(AS_CREATED);
    assertClean();
  }
}
