package dev.dynaloom.runtime.internal.graph;

import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.internal.op.Op;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One breadth-first search for a node. */
final class PathSearch {
  private final Neighbours neighbours;
  private final List<EdgeHop<?, ?, ?>> hops;
  private final ItemKey<?> target;

  /** Each node seen, with the one that led to it; a start leads to itself. */
  private final Map<ItemKey<?>, ItemKey<?>> cameFrom = new HashMap<>();

  PathSearch(Neighbours neighbours, List<EdgeHop<?, ?, ?>> hops, ItemKey<?> target) {
    this.neighbours = neighbours;
    this.hops = hops;
    this.target = target;
  }

  Op<Optional<List<ItemKey<?>>>> from(Collection<ItemKey<?>> starts, int maxHops) {
    starts.forEach(start -> cameFrom.put(start, start));
    return search(starts, maxHops);
  }

  private Op<Optional<List<ItemKey<?>>>> search(Collection<ItemKey<?>> level, int hopsLeft) {
    if (cameFrom.containsKey(target)) {
      return Op.done(Optional.of(path()));
    }
    if (hopsLeft == 0 || level.isEmpty()) {
      return Op.done(Optional.empty());
    }
    return neighbours
        .of(level, hops)
        .then(
            found -> {
              found.keySet().removeIf(cameFrom::containsKey);
              cameFrom.putAll(found);
              return search(found.keySet(), hopsLeft - 1);
            });
  }

  private List<ItemKey<?>> path() {
    Deque<ItemKey<?>> path = new ArrayDeque<>();
    for (ItemKey<?> node = target;
        !node.equals(path.peekFirst());
        node = Objects.requireNonNull(cameFrom.get(node))) {
      path.addFirst(node);
    }
    return List.copyOf(path);
  }
}
