package dev.dynaloom.acceptance.traversals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.runtime.AsyncTraversal;
import dev.dynaloom.runtime.BudgetExceededException;
import dev.dynaloom.runtime.Hop;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.Traversal;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EngineTest
class TraversalsTest {
  private static final int PEOPLE = 12;

  private Sandbox sandbox;
  private GraphTable db;

  @BeforeEach
  void storePeople(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = GraphTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    IntStream.range(0, PEOPLE).forEach(id -> db.person().create(new Person(id, "p" + id)));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void equalsASearchInMemory(long seed) {
    Random random = new Random(seed);
    Set<List<Integer>> friends = new HashSet<>();
    Set<List<Integer>> follows = new HashSet<>();
    for (int i = 0; i < 16; i++) {
      // The first three links of each kind make a cycle; later ones may be loops.
      int a = i < 3 ? i : random.nextInt(PEOPLE);
      int b = i < 3 ? (i + 1) % 3 : random.nextInt(PEOPLE);
      db.friendship().put(new Friendship(a, b));
      friends.addAll(List.of(List.of(a, b), List.of(b, a)));
      int c = i < 3 ? b : random.nextInt(PEOPLE);
      db.follow().put(new Follow(a, c));
      follows.add(List.of(a, c));
    }
    Set<List<Integer>> followers =
        follows.stream().map(link -> List.of(link.get(1), link.get(0))).collect(Collectors.toSet());
    for (int start = 0; start < PEOPLE; start += 4) {
      compare(start, db.friendship().forward(), friends, random);
      compare(start, db.follow().forward(), follows, random);
      compare(start, db.follow().backward(), followers, random);
    }
  }

  @Test
  void asksEachNodeOnceAndFetchesInOneBatch() {
    befriend(0, 1, 0, 2, 1, 2, 1, 3, 2, 3, 2, 4);
    sandbox.forgetRequests();

    Hop<Person, Person, PersonKey> friends = db.friendship().forward();
    List<Person> friendsOfFriends =
        db.traverse(PersonKey.of(0)).follow(friends).follow(friends).nodes();

    assertThat(friendsOfFriends).extracting(Person::id).containsExactly(3, 4);
    assertThat(sandbox.operations()).containsExactly("Query", "Query", "Query", "BatchGetItem");
  }

  @Test
  void crossesTypes() {
    Stream.of("chess", "choir", "golf").forEach(name -> db.club().create(new Club(name)));
    Stream.of(
            new Membership(0, "chess"),
            new Membership(1, "chess"),
            new Membership(1, "choir"),
            new Membership(2, "choir"))
        .forEach(db.membership()::link);

    List<Club> clubs =
        db.traverse(ClubKey.of("chess"))
            .follow(db.membership().backward())
            .follow(db.membership().forward())
            .nodes();
    Optional<List<ItemKey<?>>> path =
        db.traverse(PersonKey.of(0))
            .shortestPathTo(
                PersonKey.of(2), 6, db.membership().forward(), db.membership().backward());

    assertThat(clubs).containsExactly(new Club("choir"));
    assertThat(path)
        .contains(
            List.of(
                PersonKey.of(0),
                ClubKey.of("chess"),
                PersonKey.of(1),
                ClubKey.of("choir"),
                PersonKey.of(2)));
  }

  @Test
  void aBudgetStopsTheWalkBeforeALevelThatCannotFit() {
    befriend(0, 1, 0, 2, 0, 3);
    Traversal<Person, PersonKey> walk =
        db.traverse(PersonKey.of(0)).followUpTo(2, db.friendship().forward());
    sandbox.forgetRequests();

    assertThatThrownBy(walk.requestBudget(3)::keys)
        .isInstanceOf(BudgetExceededException.class)
        .hasMessageContaining("budget of 3");
    assertThat(sandbox.requests()).hasSize(1);
    assertThat(walk.requestBudget(4).keys()).hasSize(3);
    assertThatThrownBy(walk.requestBudget(4)::nodes).isInstanceOf(BudgetExceededException.class);
  }

  @Test
  void leavesOutMissingNodesAlsoWithFutures() {
    db.follow().link(new Follow(0, 1));
    db.follow().link(new Follow(0, 99));
    GraphAsyncTable async = GraphAsyncTable.on(sandbox.asyncClient(), sandbox.name());
    AsyncTraversal<Person, PersonKey> followed =
        async.traverse(PersonKey.of(0)).follow(async.follow().forward());

    assertThat(followed.keys().join()).containsExactly(PersonKey.of(1), PersonKey.of(99));
    assertThat(followed.nodes().join()).containsExactly(new Person(1, "p1"));
  }

  private void compare(
      int start, Hop<Person, Person, PersonKey> hop, Set<List<Integer>> links, Random random) {
    Map<Integer, Integer> distance = new HashMap<>(Map.of(start, 0));
    Set<Integer> level = Set.of(start);
    for (int hops = 1; hops < PEOPLE; hops++) {
      level = step(level, links);
      for (int node : level) {
        distance.putIfAbsent(node, hops);
      }
    }
    Traversal<Person, PersonKey> from = db.traverse(PersonKey.of(start));
    int target = random.nextInt(PEOPLE);

    assertThat(ids(from.follow(hop).follow(hop)))
        .containsExactlyInAnyOrderElementsOf(within(distance, 2, 2));
    assertThat(ids(from.followUpTo(3, hop)))
        .containsExactlyInAnyOrderElementsOf(within(distance, 1, 3))
        .isSortedAccordingTo(Comparator.comparing(distance::get));
    assertThat(ids(from.revisiting().follow(hop).follow(hop)))
        .containsExactlyInAnyOrderElementsOf(step(step(Set.of(start), links), links));
    List<Integer> path =
        from.shortestPathTo(PersonKey.of(target), 3, hop).orElse(List.of()).stream()
            .map(key -> ((PersonKey) key).id())
            .toList();
    assertThat(path).hasSize(distance.getOrDefault(target, 99) <= 3 ? distance.get(target) + 1 : 0);
    if (!path.isEmpty()) {
      assertThat(path).startsWith(start).endsWith(target);
      IntStream.range(1, path.size())
          .forEach(i -> assertThat(links).contains(path.subList(i - 1, i + 1)));
    }
  }

  private static Set<Integer> step(Set<Integer> nodes, Set<List<Integer>> links) {
    return links.stream()
        .filter(link -> nodes.contains(link.get(0)))
        .map(link -> link.get(1))
        .collect(Collectors.toSet());
  }

  private static List<Integer> within(Map<Integer, Integer> distance, int least, int most) {
    return distance.keySet().stream()
        .filter(node -> distance.get(node) >= least && distance.get(node) <= most)
        .toList();
  }

  private static List<Integer> ids(Traversal<Person, PersonKey> traversal) {
    return traversal.keys().stream().map(PersonKey::id).toList();
  }

  private void befriend(int... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      db.friendship().link(new Friendship(pairs[i], pairs[i + 1]));
    }
  }
}
