package dev.dynaloom.runtime.internal.graph;

import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.read.ValueReads;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.schema.TypedBinding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A traversal, apart from a client. The facades give its results their types. */
record Walk(Session session, ItemKey<?> start, List<Leg> legs, boolean revisits, int budget) {
  private static final int DEFAULT_BUDGET = 1000;
  private static final int KEYS_PER_BATCH = 100;

  /** Up to {@code hops} repeats of one hop. */
  record Leg(EdgeHop<?, ?, ?> hop, int hops) {}

  static Walk from(Session session, ItemKey<?> start) {
    return new Walk(
        session, Objects.requireNonNull(start, "start"), List.of(), false, DEFAULT_BUDGET);
  }

  Walk follow(Hop<?, ?, ?> hop, int maxHops) {
    requirePositive("maxHops", maxHops);
    List<Leg> longer = new ArrayList<>(legs);
    longer.add(new Leg(EdgeHop.of(hop), maxHops));
    return new Walk(session, start, longer, revisits, budget);
  }

  Walk revisiting() {
    return new Walk(session, start, legs, true, budget);
  }

  Walk withBudget(int requests) {
    requirePositive("A request budget", requests);
    return new Walk(session, start, legs, revisits, requests);
  }

  <K> Op<List<K>> keys() {
    return Op.defer(() -> reach(new Neighbours(session, budget)).map(Walk::typed));
  }

  <N> Op<List<N>> nodes() {
    return Op.defer(
        () -> {
          Neighbours neighbours = new Neighbours(session, budget);
          return reach(neighbours).then(keys -> fetch(Walk.<ItemKey<N>>typed(keys), neighbours));
        });
  }

  Op<Optional<List<ItemKey<?>>>> pathTo(ItemKey<?> target, int maxHops, Hop<?, ?, ?>[] hops) {
    return Op.defer(
        () -> {
          requirePositive("maxHops", maxHops);
          requirePositive("The number of hops to search by", hops.length);
          List<EdgeHop<?, ?, ?>> ways =
              Stream.of(hops).<EdgeHop<?, ?, ?>>map(EdgeHop::of).distinct().toList();
          ways.forEach(this::requireOwn);
          Neighbours neighbours = new Neighbours(session, budget);
          PathSearch search =
              new PathSearch(neighbours, ways, asRead(Objects.requireNonNull(target, "target")));
          return reach(neighbours).then(starts -> search.from(starts, maxHops));
        });
  }

  private Op<Set<ItemKey<?>>> reach(Neighbours neighbours) {
    Set<ItemKey<?>> first = Set.of(asRead(start));
    Set<ItemKey<?>> visited = new HashSet<>(first);
    Op<Set<ItemKey<?>>> reached = Op.done(first);
    for (Leg leg : legs) {
      requireOwn(leg.hop());
      reached =
          reached.then(
              nodes ->
                  spread(
                      neighbours,
                      nodes,
                      leg,
                      revisits ? new HashSet<>() : visited,
                      new LinkedHashSet<>()));
    }
    return reached;
  }

  /** The key as an edge would give it: 1.50 and 1.5 name one node, but are not equal. */
  private <T> ItemKey<?> asRead(ItemKey<T> key) {
    TypedBinding<T, ItemKey<T>, ?, ?> binding = session.schema().bindingOf(key);
    return binding.mapping().readKey(binding.id(key));
  }

  private void requireOwn(EdgeHop<?, ?, ?> hop) {
    Layout layout = session.layout();
    String node = hop.near(layout).node();
    session
        .guard()
        .requireOwn(
            "The hop from " + node + " along " + hop.edge(),
            layout.type(node),
            layout.type(hop.edge()));
  }

  private static Op<Set<ItemKey<?>>> spread(
      Neighbours neighbours,
      Set<ItemKey<?>> level,
      Leg leg,
      Set<ItemKey<?>> visited,
      Set<ItemKey<?>> reached) {
    if (leg.hops() == 0 || level.isEmpty()) {
      return Op.done(reached);
    }
    return neighbours
        .of(level, List.of(leg.hop()))
        .then(
            found -> {
              Set<ItemKey<?>> next = new LinkedHashSet<>(found.keySet());
              next.removeIf(visited::contains);
              visited.addAll(next);
              reached.addAll(next);
              return spread(neighbours, next, new Leg(leg.hop(), leg.hops() - 1), visited, reached);
            });
  }

  private <N> Op<List<N>> fetch(List<ItemKey<N>> keys, Neighbours neighbours) {
    if (keys.isEmpty()) {
      return Op.done(List.of());
    }
    neighbours.spend((keys.size() + KEYS_PER_BATCH - 1) / KEYS_PER_BATCH);
    return ValueReads.of(session, session.schema().bindingOf(keys.get(0)))
        .getAll(keys)
        .map(nodes -> List.copyOf(nodes.values()));
  }

  @SuppressWarnings("unchecked") // The types of the hops say what the last one reaches.
  private static <K> List<K> typed(Set<ItemKey<?>> keys) {
    return (List<K>) List.copyOf(keys);
  }

  private static void requirePositive(String what, int value) {
    if (value < 1) {
      throw new IllegalArgumentException(what + " must be at least 1, not " + value);
    }
  }
}
