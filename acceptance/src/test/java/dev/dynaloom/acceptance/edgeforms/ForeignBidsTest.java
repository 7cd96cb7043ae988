package dev.dynaloom.acceptance.edgeforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;

import dev.dynaloom.acceptance.edgeforms.Auction.Bid;
import dev.dynaloom.runtime.UnreadableItemException;
import org.junit.jupiter.api.Test;

class ForeignBidsTest extends AuctionTest {
  @Test
  void anExtremeThatDoesNotFitItsFieldNamesTheGroupAndTheRemedy() {
    db.bid().link(new Bid(1, 1, 100));
    plant(BidKey.of(1, 1), "amount", fromN("100.5"));
    db.changeConsumer().poller(sandbox.streamsClient(), "figures").poll();

    assertThatThrownBy(() -> db.bid().top(1))
        .isInstanceOf(UnreadableItemException.class)
        .hasMessageContainingAll("_aggregate#Bid#top#1", "100.5", "rebuildAggregates()");

    plant(BidKey.of(1, 1), "amount", fromN("100"));
    db.changeConsumer().rebuildAggregates();
    assertThat(db.bid().top(1).orElseThrow().amountMax()).isEqualTo(100);
  }
}
