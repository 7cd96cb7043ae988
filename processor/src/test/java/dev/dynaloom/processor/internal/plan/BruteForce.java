package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.processor.internal.plan.Sketch.Ask;
import dev.dynaloom.processor.internal.plan.Sketch.Group;
import dev.dynaloom.processor.internal.plan.Sketch.Item;
import dev.dynaloom.processor.internal.plan.Sketch.Term;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the fewest global indexes of a {@link Sketches#small small} model by trying everything:
 * each place for each question, and each order of the fields for each key. It shares no reasoning
 * with the planner.
 */
final class BruteForce {
  private static final int TABLE = 0;
  private static final List<List<String>> ORDERS = orders(List.of("a", "b", "c", "d"));

  private final Sketch model;
  private final int indexes;

  private BruteForce(Sketch model, int indexes) {
    this.model = model;
    this.indexes = indexes;
  }

  static int fewestIndexes(Sketch model) {
    return IntStream.iterate(0, n -> n + 1)
        .filter(n -> new BruteForce(model, n).isEnough())
        .findFirst()
        .orElseThrow();
  }

  /** What is consistent can always have lookup rows, which take nothing from the others. */
  private boolean isEnough() {
    List<Group> groups = model.collections().stream().filter(group -> !group.consistent()).toList();
    return assignments(groups.size())
        .anyMatch(
            places ->
                nest(groups, places)
                    && model.types().stream().allMatch(type -> fits(type, groups, places)));
  }

  private static boolean nest(List<Group> groups, int[] places) {
    for (int i = 0; i < groups.size(); i++) {
      for (int j = 0; j < i; j++) {
        Set<String> left = groups.get(i).members().keySet();
        Set<String> right = groups.get(j).members().keySet();
        boolean nested =
            (left.containsAll(right) || right.containsAll(left))
                && groups.get(i).by().equals(groups.get(j).by());
        if (places[i] == places[j] && !Collections.disjoint(left, right) && !nested) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean fits(Item type, List<Group> groups, int[] groupPlaces) {
    List<Ask> patterns = type.patterns().stream().filter(ask -> !ask.consistent()).toList();
    return assignments(patterns.size())
        .anyMatch(
            places ->
                IntStream.rangeClosed(TABLE, indexes)
                    .allMatch(
                        place -> {
                          List<Ask> members =
                              at(groups, groupPlaces, place)
                                  .map(g -> g.members().get(type.name()))
                                  .filter(Objects::nonNull)
                                  .toList();
                          List<Ask> all =
                              Stream.concat(members.stream(), at(patterns, places, place)).toList();
                          return oneKeyServes(type, all, members, place == TABLE);
                        }));
  }

  private static boolean oneKeyServes(
      Item type, List<Ask> asks, List<Ask> members, boolean inTable) {
    if (asks.stream().map(Ask::when).distinct().count() > 1) {
      return false;
    }
    for (Ask ask : asks) {
      boolean ofId =
          type.ids().containsAll(fields(ask.by())) && type.ids().containsAll(fields(ask.sortBy()));
      if (inTable && (!ofId || !ask.when().isEmpty())) {
        return false;
      }
    }
    int partition = asks.stream().mapToInt(ask -> ask.by().size()).min().orElse(0);
    return members.stream().allMatch(member -> member.by().size() == partition)
        && ORDERS.stream().anyMatch(order -> asks.stream().allMatch(ask -> answers(order, ask)));
  }

  private static boolean answers(List<String> order, Ask ask) {
    int bound = ask.by().size();
    return order.subList(0, bound).containsAll(fields(ask.by()))
        && order.subList(bound, bound + ask.sortBy().size()).equals(fields(ask.sortBy()));
  }

  private Stream<int[]> assignments(int count) {
    int places = indexes + 1;
    return IntStream.range(0, (int) Math.pow(places, count))
        .mapToObj(
            code ->
                IntStream.range(0, count)
                    .map(i -> code / (int) Math.pow(places, i) % places)
                    .toArray());
  }

  private static <T> Stream<T> at(List<T> things, int[] places, int place) {
    return IntStream.range(0, places.length).filter(i -> places[i] == place).mapToObj(things::get);
  }

  private static List<String> fields(List<Term> terms) {
    return terms.stream().map(Term::field).toList();
  }

  private static List<List<String>> orders(List<String> fields) {
    if (fields.isEmpty()) {
      return List.of(List.of());
    }
    return fields.stream()
        .flatMap(
            first ->
                orders(fields.stream().filter(field -> !field.equals(first)).toList()).stream()
                    .map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()))
        .toList();
  }
}
