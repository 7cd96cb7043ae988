package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.rows.Batching;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.WriteModel;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.Comparisons;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Finds the values that must change in the same transaction as the nodes that they copy from. */
final class Renames {
  static final String REMEDY =
      ". Use updateInSteps, which needs no single transaction for the edges that copy a changed field";

  /** A query can miss a link that is being committed, and an index lags. */
  static final class Miscount extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Miscount(Listing listing, long found) {
      super(
          listing.of().node().describe()
              + " counts "
              + listing.count()
              + " "
              + listing.copier().child().name()
              + " "
              + noun(List.of(listing))
              + ", and a query found "
              + found
              + ". If no one is linking it and no index lags, run repair()");
    }
  }

  private record Listing(EdgeListing of, Relation copier, long count) {}

  private final Session session;
  private final KnownRows known;
  private final List<Listing> listings = new ArrayList<>();

  Renames(Session session, String name, KnownRows known, Collection<Transition> transitions) {
    this.session = session;
    this.known = known;
    for (Transition node : transitions) {
      Outdating outdating = Outdating.of(node, false);
      if (outdating != null) {
        addListings(new EdgeListing(session, name, node.write()), outdating);
      }
    }
  }

  boolean isEmpty() {
    return listings.isEmpty();
  }

  /** Returns the writes with those values added, or fails with a {@link Miscount}. */
  Op<Map<RowKey, ValueWrite>> addEdgesTo(Map<RowKey, ValueWrite> writes) {
    return Op.<Listing, EdgeListing.Found>each(
            listings, session.options().parallelism(), this::list)
        .map(
            found -> {
              Map<RowKey, ValueWrite> extended = new LinkedHashMap<>(writes);
              for (int i = 0; i < listings.size(); i++) {
                for (ValueWrite value : found.get(i).values()) {
                  requireAsKnown(listings.get(i), value.key(), found.get(i).rowOf(value));
                  extended.put(
                      value.key(),
                      extended
                          .getOrDefault(value.key(), value)
                          .refreshing(listings.get(i).of().node().key()));
                }
              }
              return extended;
            });
  }

  /**
   * The count and the plan must rest on the same row, whose {@code _rev} the commit then requires.
   */
  private void requireAsKnown(Listing listing, RowKey key, Map<String, AttributeValue> row) {
    Map<String, AttributeValue> earlier = known.get(key);
    if (!known.has(key)) {
      known.learn(key, Optional.of(row));
    } else if (earlier == null
        || !Comparisons.same(earlier.get(Bookkeeping.REV), row.get(Bookkeeping.REV))) {
      throw new Miscount(listing, listing.count() - 1);
    }
  }

  private Op<EdgeListing.Found> list(Listing listing) {
    Relation at = listing.copier();
    return listing
        .of()
        .all(at)
        .then(
            found -> {
              if (found.counted() == listing.count()) {
                return Op.done(found);
              }
              return (at.reference().isEnd() ? Op.NOTHING : listing.of().requireBackfilled(at))
                  .then(
                      whole -> {
                        throw new Miscount(listing, found.counted());
                      });
            });
  }

  private void addListings(EdgeListing of, Outdating outdating) {
    List<Listing> own = new ArrayList<>();
    // One value may copy from the node through several of its references.
    Map<String, Long> leastByType = new HashMap<>();
    for (Relation copier : outdating.atOnce()) {
      long count =
          AttributeValues.count(
              Objects.requireNonNull(outdating.node().stored()), copier.counter());
      if (count > 0) {
        own.add(new Listing(of, copier, count));
        // A lookup row may be absent, or lack the copy. The plan counts those that change.
        WriteModel child = session.schema().binding(copier.child().name()).writes();
        int each = child.copiesPerValue() - copier.child().rows(RowLayout.Role.LOOKUP).size();
        leastByType.merge(
            copier.child().name(),
            count * each,
            copier.reference().isEnd() ? Long::sum : Math::max);
      }
    }
    long rows = 1 + leastByType.values().stream().mapToLong(Long::longValue).sum();
    if (rows > Batching.MAX_ACTIONS) {
      throw new TooLargeException(
          of.node().describe()
              + " has "
              + own.stream().mapToLong(Listing::count).sum()
              + " "
              + noun(own)
              + " that copy a changed field. With them the change takes "
              + rows
              + " rows, and a transaction holds "
              + Batching.MAX_ACTIONS
              + ". Use updateInSteps, or make the copies eventual");
    }
    listings.addAll(own);
  }

  private static String noun(List<Listing> listings) {
    return listings.stream().allMatch(listing -> listing.copier().reference().isEnd())
        ? "edges"
        : "items";
  }
}
