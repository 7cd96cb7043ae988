package dev.dynaloom.acceptance.edgeforms;

import dev.dynaloom.AccessPattern;
import dev.dynaloom.Aggregate;
import dev.dynaloom.AppendOnly;
import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.Entity;
import dev.dynaloom.From;
import dev.dynaloom.Id;
import dev.dynaloom.Index;
import dev.dynaloom.Keys;
import dev.dynaloom.Table;
import dev.dynaloom.To;
import org.jspecify.annotations.Nullable;

/** Links that limit what can be done to their nodes. */
@Table(
    name = "auction",
    entities = {Auction.Lot.class, Auction.Buyer.class},
    edges = {Auction.Interest.class, Auction.Bid.class, Auction.Viewing.class, Auction.Offer.class},
    indexes = @Index(name = "ByRoom", partitionKey = "shownIn"))
public interface Auction {
  @Entity
  record Lot(@Id long id, String title, String text, @Nullable String code, String room) {}

  @Entity
  record Buyer(@Id long id) {}

  /** Its copies are in an index key and an aggregate's key. */
  @Edge(predicate = "Wants", mirrored = true)
  @AccessPattern(
      name = "byTitle",
      by = "buyer",
      sortBy = {"label", "title"})
  @Aggregate(name = "perRoom", by = "room")
  record Interest(
      @From(Lot.class) long lot,
      @To(Buyer.class) long buyer,
      String label,
      String note,
      @Copy(via = "lot") String title,
      @Copy(via = "lot") String text,
      @Copy(via = "lot") @Nullable String code,
      @Copy(via = "lot") String room) {}

  @Edge(predicate = "Bid", mirrored = true)
  @AppendOnly
  @Aggregate(name = "top", by = "lot", max = "amount")
  record Bid(@From(Buyer.class) long buyer, @To(Lot.class) long lot, long amount) {}

  /** Its copy is the whole of an index key. */
  @Edge(reverse = false)
  @Keys(partition = "OFFERS#{lot}", sort = "BY#{buyer}")
  @AccessPattern(name = "inRoom", by = "shownIn")
  record Offer(
      @From(Lot.class) long lot,
      @To(Buyer.class) long buyer,
      @Copy(via = "lot", field = "room") String shownIn) {}

  /** Listed from its lot by an index. */
  @Edge(predicate = "Saw")
  record Viewing(
      @From(Buyer.class) long buyer, @To(Lot.class) long lot, @Copy(via = "lot") String title) {}
}
