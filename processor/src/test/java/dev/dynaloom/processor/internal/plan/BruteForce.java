package dev.dynaloom.processor.internal.plan;

import dev.dynaloom.processor.internal.plan.Sketch.Ask;
import dev.dynaloom.processor.internal.plan.Sketch.Group;
import dev.dynaloom.processor.internal.plan.Sketch.Item;
import dev.dynaloom.processor.internal.plan.Sketch.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plans a {@link Sketches#small small} model by trying everything: each place for each question,
 * each direction for each collection, and each order of the fields for each key. It shares no
 * reasoning with the planner. What is consistent is left out, as it can always have lookup rows.
 */
final class BruteForce {
  private static final int TABLE = 0;
  private static final List<List<String>> ORDERS = orders(List.of("a", "b", "c", "d"));
  private static final Map<String, Set<String>> STATES =
      Map.of(
          "state = OPEN",
          Set.of("OPEN"),
          "state = HELD",
          Set.of("HELD"),
          "state in (OPEN, HELD)",
          Set.of("OPEN", "HELD"),
          "state != OPEN",
          Set.of("HELD", "OPEN_AGAIN"));

  /** The keys that all types have in global indexes, and the number of those indexes. */
  record Size(int keys, int indexes) {
    Size and(Size other) {
      return new Size(keys + other.keys, Math.max(indexes, other.indexes));
    }
  }

  private final Sketch model;
  private final List<Group> groups;

  private BruteForce(Sketch model) {
    this.model = model;
    this.groups = model.collections().stream().filter(group -> !group.consistent()).toList();
  }

  static int fewestIndexes(Sketch model) {
    return new BruteForce(model).least(Comparator.comparingInt(Size::indexes)).indexes();
  }

  static Size cheapest(Sketch model) {
    return new BruteForce(model)
        .least(Comparator.comparingInt(Size::keys).thenComparingInt(Size::indexes));
  }

  private Size least(Comparator<Size> order) {
    List<Size> sizes = new ArrayList<>();
    for (List<Integer> places : assignments(groups.size(), TABLE)) {
      if (IntStream.range(0, 1 << groups.size()).anyMatch(backwards -> meet(places, backwards))) {
        List<Size> types =
            model.types().stream()
                .flatMap(type -> sizes(type, places).min(order).stream())
                .toList();
        if (types.size() == model.types().size()) {
          sizes.add(types.stream().reduce(Size::and).orElseThrow());
        }
      }
    }
    return Collections.min(sizes, order);
  }

  /** Whether the collections can be in these places, with a bit for each that is read backwards. */
  private boolean meet(List<Integer> places, int backwards) {
    for (int i = 0; i < groups.size(); i++) {
      for (int j = 0; j < groups.size(); j++) {
        Group left = groups.get(i);
        Group right = groups.get(j);
        Set<String> common = common(left, right);
        if (i == j || !places.get(i).equals(places.get(j)) || common.isEmpty()) {
          continue;
        }
        boolean leftTurns = (backwards >> i & 1) == 1;
        boolean rightTurns = (backwards >> j & 1) == 1;
        boolean fits =
            leftTurns
                ? !rightTurns && flanks(left, right, common)
                : rightTurns
                    || common.equals(left.members().keySet())
                    || common.equals(right.members().keySet());
        if (!fits || !left.by().equals(right.by())) {
          return false;
        }
      }
    }
    return true;
  }

  private static Set<String> common(Group left, Group right) {
    return left.members().keySet().stream()
        .filter(
            type ->
                right.members().containsKey(type)
                    && overlap(left.members().get(type), right.members().get(type)))
        .collect(Collectors.toSet());
  }

  private boolean flanks(Group backwards, Group forwards, Set<String> common) {
    return common.size() == 1
        && Stream.of(backwards, forwards)
            .allMatch(group -> group.members().size() > 1 && singles(group).equals(common))
        && backwards.members().entrySet().stream()
            .allMatch(
                member -> common.contains(member.getKey()) || member.getValue().sortBy().isEmpty());
  }

  private Set<String> singles(Group group) {
    return group.members().keySet().stream()
        .filter(type -> fields(group.by()).containsAll(model.type(type).ids()))
        .collect(Collectors.toSet());
  }

  /** The size of each possible choice of places for one type's patterns. */
  private Stream<Size> sizes(Item type, List<Integer> groupPlaces) {
    List<Ask> patterns = type.patterns().stream().filter(ask -> !ask.consistent()).toList();
    int opened = groupPlaces.stream().max(Integer::compare).orElse(TABLE);
    return assignments(patterns.size(), opened).stream()
        .map(
            places -> {
              int last = Math.max(opened, places.stream().max(Integer::compare).orElse(TABLE));
              int keys = 0;
              for (int place = TABLE; place <= last; place++) {
                List<Ask> members =
                    at(groups, groupPlaces, place)
                        .map(g -> g.members().get(type.name()))
                        .filter(Objects::nonNull)
                        .toList();
                List<Ask> all =
                    Stream.concat(members.stream(), at(patterns, places, place)).toList();
                if (!serves(type, all, members, place == TABLE)) {
                  return null;
                }
                keys += place == TABLE ? 0 : (int) all.stream().map(Ask::when).distinct().count();
              }
              return new Size(keys, last);
            })
        .filter(Objects::nonNull);
  }

  /** Each item must need only one key, which serves every question that it belongs to. */
  private static boolean serves(Item type, List<Ask> asks, List<Ask> members, boolean inTable) {
    for (Ask ask : asks) {
      boolean ofId =
          type.ids().containsAll(fields(ask.by())) && type.ids().containsAll(fields(ask.sortBy()));
      List<Ask> beside = asks.stream().filter(other -> overlap(ask, other)).toList();
      int partition = beside.stream().mapToInt(other -> other.by().size()).min().orElseThrow();
      if ((inTable && (!ofId || !ask.when().isEmpty()))
          || beside.stream().anyMatch(other -> !other.when().equals(ask.when()))
          || (members.contains(ask) && ask.by().size() != partition)
          || ORDERS.stream()
              .noneMatch(order -> beside.stream().allMatch(other -> answers(order, other)))) {
        return false;
      }
    }
    return true;
  }

  private static boolean overlap(Ask left, Ask right) {
    return left.when().isEmpty()
        || right.when().isEmpty()
        || !Collections.disjoint(STATES.get(left.when().get(0)), STATES.get(right.when().get(0)));
  }

  private static boolean answers(List<String> order, Ask ask) {
    int bound = ask.by().size();
    return order.subList(0, bound).containsAll(fields(ask.by()))
        && order.subList(bound, bound + ask.sortBy().size()).equals(fields(ask.sortBy()));
  }

  /** Each way to give places to some things. Unopened indexes are alike, so they open in order. */
  private static List<List<Integer>> assignments(int count, int opened) {
    if (count == 0) {
      return List.of(List.of());
    }
    List<List<Integer>> all = new ArrayList<>();
    for (int place = TABLE; place <= opened + 1; place++) {
      for (List<Integer> rest : assignments(count - 1, Math.max(opened, place))) {
        all.add(Stream.concat(Stream.of(place), rest.stream()).toList());
      }
    }
    return all;
  }

  private static <T> Stream<T> at(List<T> things, List<Integer> places, int place) {
    return IntStream.range(0, places.size())
        .filter(i -> places.get(i) == place)
        .mapToObj(things::get);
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
