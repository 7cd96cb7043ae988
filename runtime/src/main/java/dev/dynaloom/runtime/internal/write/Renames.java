package dev.dynaloom.runtime.internal.write;

import dev.dynaloom.internal.layout.Relation;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Finds the edges that must change in the same transaction as the nodes that they copy from. */
final class Renames {
  static final String REMEDY =
      ". Use updateInSteps, which needs no single transaction for the edges that copy a changed field";

  /** A query can miss a link that is being committed, and an index lags. */
  static final class Miscount extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Miscount(Listing listing, long found) {
      super(
          listing.node().write().describe()
              + " counts "
              + listing.count()
              + " "
              + listing.copier().child().name()
              + " edges, and a query found "
              + found
              + ". If no one is linking it and no index lags, run repair()");
    }
  }

  private record Listing(Transition node, Relation copier, long count) {}

  private final Session session;
  private final KnownRows known;
  private final List<Listing> listings = new ArrayList<>();

  Renames(Session session, KnownRows known, Collection<Transition> transitions) {
    this.session = session;
    this.known = known;
    for (Transition node : transitions) {
      if (node.changesCopied()) {
        addListings(node);
      }
    }
  }

  boolean isEmpty() {
    return listings.isEmpty();
  }

  /** Returns the writes with those edges added, or fails with a {@link Miscount}. */
  Op<Map<RowKey, ValueWrite>> addEdgesTo(Map<RowKey, ValueWrite> writes) {
    return Op.<Listing, List<ValueWrite>>each(listings, session.options().parallelism(), this::list)
        .then(
            found ->
                known
                    .load(found.stream().flatMap(List::stream).map(ValueWrite::key).toList())
                    .map(loaded -> extend(writes, found)));
  }

  private Op<List<ValueWrite>> list(Listing listing) {
    return EdgeListing.of(session, listing.copier(), listing.node().write().id());
  }

  private Map<RowKey, ValueWrite> extend(
      Map<RowKey, ValueWrite> writes, List<List<ValueWrite>> found) {
    Map<RowKey, ValueWrite> extended = new LinkedHashMap<>(writes);
    for (int i = 0; i < listings.size(); i++) {
      long counted = 0;
      for (ValueWrite edge : found.get(i)) {
        Map<String, AttributeValue> stored = known.get(edge.key());
        if (stored != null) {
          counted += edge.binding().isCounted(stored) ? 1 : 0;
          extended.put(
              edge.key(),
              extended
                  .getOrDefault(edge.key(), edge)
                  .refreshing(listings.get(i).node().write().key()));
        }
      }
      if (counted != listings.get(i).count()) {
        throw new Miscount(listings.get(i), counted);
      }
    }
    return extended;
  }

  private void addListings(Transition node) {
    long edges = 0;
    long rows = 1;
    for (Relation copier : node.write().binding().copiers()) {
      long count = AttributeValues.count(Objects.requireNonNull(node.stored()), copier.counter());
      if (count > 0) {
        listings.add(new Listing(node, copier, count));
        edges += count;
        rows += count * session.schema().binding(copier.child().name()).writes().copiesPerValue();
      }
    }
    if (rows > WriteSet.MAX_ACTIONS) {
      throw new TooLargeException(
          node.write().describe()
              + " has "
              + edges
              + " edges that copy a changed field. With them the change takes "
              + rows
              + " rows, and a transaction holds "
              + WriteSet.MAX_ACTIONS
              + ". Use updateInSteps");
    }
  }
}
