package dev.dynaloom.acceptance.edgeforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.edgeforms.Auction.Bid;
import dev.dynaloom.acceptance.edgeforms.Auction.Buyer;
import dev.dynaloom.acceptance.edgeforms.Auction.Viewing;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

class DeleteWithEdgesTest extends AuctionTest {
  @Test
  void appendOnlyLinksKeepBothTheirNodesAndTheOtherLinks() {
    want(1, 1, "a", "");
    db.bid().link(new Bid(1, 1, 100));

    assertRefused(
        HasEdgesException.class,
        "1 Bid edges, which are @AppendOnly",
        () -> db.lot().deleteWithEdges(VASE));
    assertRefused(
        HasEdgesException.class, "@AppendOnly", () -> db.buyer().deleteWithEdges(BuyerKey.of(1)));

    want(1, 2, "a", "");
    db.buyer().deleteWithEdges(BuyerKey.of(2));
    assertThat(db.buyer().getConsistent(BuyerKey.of(2))).isEmpty();
  }

  @Test
  void anAppendOnlyLinkCannotSlipInBeforeTheMark() {
    AuctionTable late = overtaken(1, () -> db.bid().link(new Bid(1, 1, 100)));

    assertThatThrownBy(() -> late.lot().deleteWithEdges(VASE)).hasMessageContaining("1 Bid edges");

    assertThat(db.bid().to(VASE).count()).isOne();
    assertClean();
  }

  @Test
  void aDeletionThatOlderCodeBeganIsNotResumedAndRepairGivesItUp() {
    want(1, 1, "a", "");
    db.bid().link(new Bid(1, 1, 100));
    plant(VASE, "_deleting", AttributeValue.fromBool(true));

    assertRefused(HasEdgesException.class, "@AppendOnly", () -> db.lot().deleteWithEdges(VASE));
    assertThat(db.repair().findings()).isEmpty();

    db.bid().link(new Bid(2, 1, 101));
    assertThat(db.lot().edgeCounts(VASE).total()).isEqualTo(3);
    assertClean();
  }

  @Test
  void repairListsAnAppendOnlyLinkWhoseNodeIsGoneAndKeepsIt(Sandbox sandbox) {
    db.bid().link(new Bid(1, 1, 100));
    BuyerKey buyer = BuyerKey.of(1);
    sandbox
        .rawClient()
        .deleteItem(
            delete ->
                delete
                    .tableName(sandbox.name())
                    .key(
                        Map.of(
                            "PK",
                            AttributeValue.fromS(buyer.partitionKey()),
                            "SK",
                            AttributeValue.fromS(buyer.sortKey()))));

    assertThat(db.repair().findings())
        .extracting(Finding::kind)
        .contains(Finding.Kind.DANGLING_EDGE);
    assertThat(db.bid().to(VASE).count()).isOne();
  }

  @Test
  void anEdgeOfNewerCodeChangesNothing() {
    want(1, 1, "a", "");
    want(1, 2, "b", "");
    plant(InterestKey.of(1, 2), "_layout", AttributeValue.fromS("9/9"));

    assertRefused(OutdatedCodeException.class, "newer code", () -> db.lot().deleteWithEdges(VASE));
  }

  @Test
  void onlyRoundsWithoutProgressCountAgainstTheBound() {
    db.buyer().putAll(LongStream.range(10, 18).mapToObj(Buyer::new).toList());
    db.viewing().putAll(LongStream.range(10, 18).mapToObj(id -> new Viewing(id, 1, "")).toList());
    AtomicInteger listings = new AtomicInteger();
    AtomicInteger shown = new AtomicInteger(Integer.MAX_VALUE);
    // Once the lot has been written, the index shows nothing twice, and then one more edge.
    AuctionTable lagging =
        with(
            (request, engine) -> {
              DynamoDbResponse response = engine.apply(request);
              if (request instanceof UpdateItemRequest) {
                listings.set(0);
                shown.set(0);
              }
              if (!(request instanceof QueryRequest query)
                  || query.indexName() == null
                  || shown.get() > 99) {
                return response;
              }
              QueryResponse page = (QueryResponse) response;
              int limit = listings.incrementAndGet() % 3 == 0 ? shown.incrementAndGet() : 0;
              return page.toBuilder().items(page.items().stream().limit(limit).toList()).build();
            });

    lagging.lot().updateInSteps(VASE, lot -> lot.title("Urn"));
    assertThat(listings).hasValue(3 * 8);
    assertClean();

    lagging.lot().deleteWithEdges(VASE);
    assertThat(listings).hasValue(3 * 4);
    assertThat(db.lot().getConsistent(VASE)).isEmpty();
    assertClean();
  }
}
