package dev.dynaloom.runtime.internal.graph;

import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.runtime.BudgetExceededException;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.query.Feed;
import dev.dynaloom.runtime.internal.query.Selection;
import dev.dynaloom.runtime.internal.schema.Binding;
import dev.dynaloom.runtime.internal.schema.Mapping;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The edges that one run of a walk has listed, and the requests that it has left. */
final class Neighbours {
  private final Session session;
  private final int budget;
  private final AtomicInteger spent = new AtomicInteger();
  private final Map<Listing, List<ItemKey<?>>> listed = new ConcurrentHashMap<>();

  private record Listing(ItemKey<?> node, EdgeHop<?, ?, ?> hop) {}

  Neighbours(Session session, int budget) {
    this.session = session;
    this.budget = budget;
  }

  /** Gives each neighbour of the nodes, in order, with the first node that led to it. */
  Op<Map<ItemKey<?>, ItemKey<?>>> of(Collection<ItemKey<?>> nodes, List<EdgeHop<?, ?, ?>> hops) {
    List<Listing> listings = new ArrayList<>();
    for (ItemKey<?> node : nodes) {
      String type = session.schema().bindingOf(node).type().name();
      hops.stream()
          .filter(hop -> hop.near(session.layout()).node().equals(type))
          .forEach(hop -> listings.add(new Listing(node, hop)));
    }
    List<Listing> unread = listings.stream().filter(each -> !listed.containsKey(each)).toList();
    // A level that cannot fit is refused before any of it is paid for.
    requireRoom(spent.get() + (long) unread.size());
    return Op.each(unread, session.options().parallelism(), this::read)
        .map(
            done -> {
              Map<ItemKey<?>, ItemKey<?>> found = new LinkedHashMap<>();
              for (Listing listing : listings) {
                Objects.requireNonNull(listed.get(listing))
                    .forEach(neighbour -> found.putIfAbsent(neighbour, listing.node()));
              }
              return found;
            });
  }

  void spend(int requests) {
    requireRoom(spent.addAndGet(requests));
  }

  private void requireRoom(long requests) {
    if (requests > budget) {
      throw new BudgetExceededException(
          "The traversal needs more than its budget of %s requests. Take fewer hops, or raise requestBudget"
              .formatted(budget));
    }
  }

  private Op<Op.Nothing> read(Listing listing) {
    Schema schema = session.schema();
    String pattern = Objects.requireNonNull(listing.hop().near(session.layout()).listing());
    Reference far = listing.hop().far(session.layout());
    Binding edge = schema.binding(listing.hop().edge());
    Mapping<?, ?, ?, ?> node = schema.binding(far.node()).mapping();
    Function<Map<String, AttributeValue>, ItemKey<?>> farKey =
        row -> node.readKey(schema.nodeId(far, row));
    List<ItemKey<?>> keys = new ArrayList<>();
    listed.put(listing, keys);
    return Feed.metered(Selection.at(session, pattern, listing.node()).forCaller(), () -> spend(1))
        .drain(row -> edge.read(row, farKey), keys::add);
  }
}
