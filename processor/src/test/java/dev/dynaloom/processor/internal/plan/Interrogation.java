package dev.dynaloom.processor.internal.plan;

import static dev.dynaloom.processor.internal.plan.AwkwardValues.meaning;
import static dev.dynaloom.processor.internal.plan.Reflect.call;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.plan.Sketch.Ask;
import dev.dynaloom.processor.internal.plan.Sketch.Group;
import dev.dynaloom.processor.internal.plan.Sketch.Item;
import dev.dynaloom.processor.internal.plan.Sketch.Term;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.PageWalk;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks a generated table every question of its model, and compares with a filter and a sort. */
final class Interrogation {
  private static final int TRIES_PER_PATTERN = 4;

  private final Sketch sketch;
  private final Object table;
  private final Population population;
  private final Random random;
  private final AtomicInteger rowsRead;

  /** Whether keys may answer that hold other rows too. */
  boolean standIns;

  int questions;
  int results;

  /** How many of the questions had each function in their parts. */
  final Map<String, Integer> functions = new TreeMap<>();

  /** Whether this question has an argument that its prefix may cut, so that it reads other rows. */
  private boolean cut;

  /** A query so far, with the items that it should give. */
  private record Narrowed(Object query, List<Object> expected, String story) {
    Narrowed by(String method, Object argument, Predicate<Object> test) {
      return new Narrowed(
          call(query, method, argument),
          expected.stream().filter(test).toList(),
          story + "." + method + "(" + argument + ")");
    }
  }

  Interrogation(
      Sketch sketch, Object table, Population population, Random random, AtomicInteger rowsRead) {
    this.sketch = sketch;
    this.table = table;
    this.population = population;
    this.random = random;
    this.rowsRead = rowsRead;
  }

  void run() {
    for (Item type : sketch.types()) {
      for (Ask ask : type.patterns()) {
        IntStream.range(0, TRIES_PER_PATTERN).forEach(attempt -> pattern(type, ask, attempt));
      }
      if (type.link() != null) {
        listing(type, 0);
        if (!type.link().symmetric()) {
          listing(type, 1);
        }
      }
    }
    for (Group group : sketch.collections()) {
      group.members().keySet().forEach(member -> collection(group, sketch.type(member)));
    }
  }

  private void pattern(Item type, Ask ask, int attempt) {
    Object sample = population.anyItem(type);
    cut = false;
    List<Object> by = arguments(sample, ask.by());
    if (by.stream().anyMatch(Objects::isNull)) {
      return;
    }
    Narrowed narrowed =
        new Narrowed(
            call(population.store(type), ask.name(), by.toArray()),
            matching(type, ask, by),
            type.name() + "." + ask.name() + by);
    int fixed = attempt == 0 ? 0 : random.nextInt(ask.sortBy().size() + 1);
    for (int i = 0; attempt > 0 && i <= fixed && i < ask.sortBy().size(); i++) {
      Term term = ask.sortBy().get(i);
      Object value = argument(call(sample, term.field()), term);
      if (value == null) {
        break;
      }
      narrowed =
          i < fixed
              ? narrowed.by(
                  step(term), value, item -> meaning(value, term).equals(value(item, term)))
              : range(
                  narrowed,
                  term,
                  value,
                  argument(population.anyValue(unboxed(call(sample, term.field()))), term));
    }
    compare(narrowed, ask, attempt);
  }

  private Narrowed range(Narrowed narrowed, Term term, Object value, Object other) {
    Object bound = random.nextBoolean() ? value : other;
    Comparator<Object> byValue = AwkwardValues.byValue(term);
    Function<IntPredicate, Predicate<Object>> where =
        test -> item -> test.test(byValue.compare(value(item, term), meaning(bound, term)));
    return switch (random.nextInt(value instanceof String ? 6 : 5)) {
      case 0 -> narrowed.by(step(term), KeyRange.atLeast(bound), where.apply(order -> order >= 0));
      case 1 -> narrowed.by(step(term), KeyRange.atMost(bound), where.apply(order -> order <= 0));
      case 2 -> narrowed.by(step(term), KeyRange.above(bound), where.apply(order -> order > 0));
      case 3 -> narrowed.by(step(term), KeyRange.below(bound), where.apply(order -> order < 0));
      case 4 -> {
        List<Object> ends =
            Stream.of(value, other)
                .sorted(Comparator.comparing(end -> meaning(end, term), byValue))
                .toList();
        yield narrowed.by(
            step(term),
            KeyRange.between(ends.get(0), ends.get(1)),
            item ->
                byValue.compare(value(item, term), meaning(ends.get(0), term)) >= 0
                    && byValue.compare(value(item, term), meaning(ends.get(1), term)) <= 0);
      }
      default ->
          narrowed.by(
              step(term),
              KeyRange.startsWith((String) bound),
              item -> ((String) value(item, term)).startsWith((String) meaning(bound, term)));
    };
  }

  private void compare(Narrowed narrowed, Ask ask, int attempt) {
    Query<?, ?> query =
        (Query<?, ?>) (ask.consistent() ? call(narrowed.query(), "consistent") : narrowed.query());
    boolean descending = random.nextBoolean();
    query = descending ? query.descending() : query;
    String story = narrowed.story() + (descending ? ".descending()" : "");
    rowsRead.set(0);
    List<Object> found = new ArrayList<>(query.list());
    assertNothingElseRead(found.size(), story);
    if (attempt == 0) {
      PageWalk.check(query, found, random, story);
    }
    if (!ask.options().contains("returns")) {
      assertThat(found)
          .as(story)
          .allMatch(item -> narrowed.expected().contains(item) || isSymmetric(item));
    }
    if (descending) {
      Collections.reverse(found);
    }
    assertSame(found, narrowed.expected(), ask, story);
  }

  private void listing(Item edge, int near) {
    cut = false;
    Object sample = population.anyItem(edge);
    boolean symmetric = edge.link().symmetric();
    List<Object> node = population.end(edge, sample, near);
    List<Object> far = population.end(edge, sample, 1 - near);
    Predicate<Object> here = link -> population.end(edge, link, near).equals(node);
    Predicate<Object> turned = link -> symmetric && population.end(edge, link, 1).equals(node);
    String method = near == 0 ? "from" : "to";
    Narrowed all =
        new Narrowed(
            call(population.store(edge), method, nodeKey(edge, sample, near)),
            population.items(edge).stream().filter(here.or(turned)).toList(),
            edge.name() + "." + method + node);
    List<Narrowed> queries = new ArrayList<>(List.of(all));
    if (edge.link().nodes().size() > 2) {
      refusesTwoTenants(edge, all.query(), near == 0 ? "to" : "from", sample, near);
      queries.add(
          all.by(
              "via",
              nodeKey(edge, sample, 2),
              link -> population.end(edge, link, 2).equals(population.end(edge, sample, 2))));
      queries.add(
          all.by(
              near == 0 ? "to" : "from",
              nodeKey(edge, sample, 1 - near),
              link -> population.end(edge, link, here.test(link) ? 1 - near : near).equals(far)));
    }
    queries.forEach(
        query -> compare(query, new Ask(method, List.of(), List.of(), List.of(), Set.of()), 1));
  }

  /** Two nodes of different tenants have no link, and one tenant must not be taken for both. */
  private void refusesTwoTenants(Item edge, Object listing, String farEnd, Object link, int near) {
    Item far = population.node(edge, 1 - near);
    if (population.node(edge, near).hasTenant() && far.hasTenant()) {
      population.items(far).stream()
          .filter(node -> !call(node, Sketch.TENANT).equals(call(link, Sketch.TENANT)))
          .forEach(
              node ->
                  assertThatIllegalArgumentException()
                      .isThrownBy(() -> call(listing, farEnd, population.key(far, node)))
                      .withMessageContaining("another tenant"));
    }
  }

  private Object nodeKey(Item edge, Object link, int end) {
    Item node = population.node(edge, end);
    List<Object> id = population.end(edge, link, end);
    return population.key(
        node,
        population.items(node).stream()
            .filter(item -> population.id(node, item).equals(id))
            .findFirst()
            .orElseThrow());
  }

  private void collection(Group group, Item sampled) {
    cut = false;
    List<Object> by = arguments(population.anyItem(sampled), group.by());
    if (by.stream().anyMatch(Objects::isNull)) {
      return;
    }
    Object query = call(table, group.name(), by.toArray());
    rowsRead.set(0);
    Object result = call(group.consistent() ? call(query, "consistent") : query, "get");
    int total = 0;
    for (Map.Entry<String, Ask> member : group.members().entrySet()) {
      Object part = call(result, Population.accessor(member.getKey()));
      List<?> found = part instanceof Optional<?> one ? one.stream().toList() : (List<?>) part;
      assertSame(
          found,
          matching(sketch.type(member.getKey()), member.getValue(), by),
          member.getValue(),
          group.name() + by + "." + member.getKey());
      total += found.size();
    }
    assertNothingElseRead(total, group.name() + by);
    CollectionWalk.check(query, result, 1 + random.nextInt(4), group.name() + by);
  }

  private void assertNothingElseRead(int found, String story) {
    if (!cut && !standIns) {
      assertThat(rowsRead.get()).as("rows read by " + story).isEqualTo(found);
    }
  }

  /** Items that tie may come in any order, so the sorted parts are compared and not the items. */
  private void assertSame(List<?> found, List<Object> expected, Ask ask, String story) {
    Map<Object, Object> bySerial = new HashMap<>();
    expected.forEach(item -> bySerial.put(call(item, "serial"), item));
    List<Object> serials = found.stream().map(item -> call(item, "serial")).toList();
    assertThat(serials)
        .as("%s should give %s", story, expected)
        .containsExactlyInAnyOrderElementsOf(bySerial.keySet());
    Comparator<Object> order = Comparator.comparing(unused -> 0);
    for (Term term : ask.sortBy()) {
      order = order.thenComparing(item -> value(item, term), AwkwardValues.byKey(term));
    }
    assertThat(serials.stream().map(bySerial::get).toList()).as(story).isSortedAccordingTo(order);
    questions++;
    Stream.concat(ask.by().stream(), ask.sortBy().stream())
        .flatMap(term -> term.functions().stream())
        .distinct()
        .forEach(function -> functions.merge(function, 1, Integer::sum));
    results += found.size();
  }

  private List<Object> matching(Item type, Ask ask, List<Object> by) {
    return population.items(type).stream()
        .filter(
            item ->
                IntStream.range(0, by.size()).allMatch(i -> has(item, ask.by().get(i), by.get(i)))
                    && ask.when().stream().allMatch(clause -> holds(item, clause)))
        .toList();
  }

  /** A symmetric link may come back with its ends exchanged. */
  private boolean isSymmetric(Object item) {
    Sketch.Link link = sketch.type(item.getClass().getSimpleName()).link();
    return link != null && link.symmetric();
  }

  private static boolean holds(Object item, String clause) {
    String state = call(item, "state").toString();
    return switch (clause) {
      case "state = OPEN" -> state.equals("OPEN");
      case "state != OPEN" -> !state.equals("OPEN");
      case "state in (OPEN, HELD)" -> state.equals("OPEN") || state.equals("HELD");
      default -> call(item, clause.replace(" is present", "")) != null;
    };
  }

  private static String step(Term term) {
    return term.field() + (term.isBucket() ? GeneratedNames.capitalised(term.view()) : "");
  }

  private static Class<?> unboxed(Object value) {
    return MethodType.methodType(value.getClass()).unwrap().returnType();
  }

  private List<Object> arguments(Object item, List<Term> terms) {
    return terms.stream().map(term -> argument(oneOf(call(item, term.field())), term)).toList();
  }

  private Object oneOf(Object value) {
    if (!(value instanceof Set<?> members)) {
      return value;
    }
    List<?> ordered = members.stream().sorted(Comparator.comparing(Object::toString)).toList();
    return ordered.isEmpty() ? null : ordered.get(random.nextInt(ordered.size()));
  }

  private static boolean has(Object item, Term term, Object argument) {
    Object held = call(item, term.field());
    return (held instanceof Set<?> members ? members.stream() : Stream.of(held))
        .anyMatch(
            value ->
                meaning(argument, term).equals(meaning(AwkwardValues.argument(value, term), term)));
  }

  private Object argument(Object value, Term term) {
    cut |=
        term.prefix() > 0
            && meaning(value, term) instanceof String text
            && text.codePoints().count() >= term.prefix();
    return AwkwardValues.argument(value, term);
  }

  private static Object value(Object item, Term term) {
    return meaning(AwkwardValues.argument(call(item, term.field()), term), term);
  }
}
