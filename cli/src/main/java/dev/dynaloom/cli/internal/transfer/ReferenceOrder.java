package dev.dynaloom.cli.internal.transfer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Puts things after those that they refer to, by Tarjan's algorithm. It does not recurse, since a
 * chain can be a table long.
 */
final class ReferenceOrder<N> {
  private static final int PLACED = Integer.MAX_VALUE;

  private final Function<N, Collection<N>> references;
  private final List<List<N>> groups = new ArrayList<>();
  private final Map<N, Integer> numbers = new HashMap<>();
  private final Deque<N> unplaced = new ArrayDeque<>();
  private final Deque<Visit> path = new ArrayDeque<>();

  private ReferenceOrder(Function<N, Collection<N>> references) {
    this.references = references;
  }

  /** Those that refer to each other in a circle share a group. Any other has one to itself. */
  static <N> List<List<N>> of(Collection<N> all, Function<N, Collection<N>> references) {
    ReferenceOrder<N> order = new ReferenceOrder<>(references);
    all.forEach(order::walkFrom);
    return order.groups;
  }

  private void walkFrom(N start) {
    reach(start);
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.next.hasNext()) {
        reach(visit.next.next());
      } else {
        leave(path.pop());
      }
    }
  }

  private void reach(N node) {
    Integer known = numbers.get(node);
    if (known != null) {
      lowerTo(known);
    } else {
      path.push(new Visit(node, numbers.size()));
      numbers.put(node, numbers.size());
      unplaced.push(node);
    }
  }

  private void leave(Visit visit) {
    if (visit.lowest < visit.number) {
      lowerTo(visit.lowest);
      return;
    }
    List<N> group = new ArrayList<>(1);
    N member;
    do {
      member = unplaced.pop();
      numbers.put(member, PLACED);
      group.add(member);
    } while (!member.equals(visit.node));
    groups.add(group);
  }

  private void lowerTo(int number) {
    if (!path.isEmpty()) {
      path.element().lowest = Math.min(path.element().lowest, number);
    }
  }

  private final class Visit {
    final N node;
    final int number;
    final Iterator<N> next;

    /** The earliest unplaced node that it leads to. */
    int lowest;

    Visit(N node, int number) {
      this.node = node;
      this.number = number;
      this.lowest = number;
      this.next = references.apply(node).iterator();
    }
  }
}
