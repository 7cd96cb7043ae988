package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockChange;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Properties of the planner on random models. {@code -Ddynaloom.plans=N} sets how many. */
class RandomPlansTest {
  private static final int COUNT = Integer.getInteger("dynaloom.plans", 60);
  private static final List<Sketch> RICH =
      LongStream.range(0, COUNT).mapToObj(Sketches::rich).toList();
  private static final List<TableModel> MODELS = Sketches.read(RICH, Sketch::source);

  @Test
  void theLowerBoundIsThatOfAnExhaustiveSearchAndNarrowPatternsAreKeptApart() {
    Random random = new Random(4);
    List<Sketch> sketches =
        varied(
            ask -> {
              Set<String> options = new HashSet<>(ask.options());
              if (ask.name().startsWith("find") && random.nextInt(3) == 0) {
                options.add("returns");
              }
              return new Sketch.Ask(ask.name(), ask.by(), ask.sortBy(), condition(random), options);
            },
            true);
    List<TableModel> models = Sketches.read(sketches, Sketch::source);
    Set<Integer> counts = new HashSet<>();

    for (int i = 0; i < COUNT; i++) {
      String source = sketches.get(i).source();
      Plan plan = Plans.of(models.get(i), null);
      int fewest = BruteForce.fewestIndexes(sketches.get(i));
      assertThat(plan.indexCount().lowerBound()).as(source).isEqualTo(fewest);
      for (PatternLayout pattern : plan.layout().patterns()) {
        if (pattern.index() != null && !pattern.projection().isEmpty()) {
          assertThat(plan.layout().index(pattern.index()).projection())
              .as(source)
              .isEqualTo(IndexLayout.Projection.INCLUDE);
        }
      }
      assertSettled(models.get(i), plan, source);
      counts.add(fewest);
    }
    assertThat(counts).contains(1, 2, 3, 4);
  }

  @Test
  void writesAsFewKeysAsAnExhaustiveSearchOnAsFewIndexes() {
    Random random = new Random(5);
    List<Sketch> sketches =
        varied(
            ask -> new Sketch.Ask(ask.name(), ask.by(), ask.sortBy(), condition(random), Set.of()),
            false);
    List<TableModel> models = Sketches.read(sketches, Sketch::source);
    int sharing = 0;

    for (int i = 0; i < COUNT; i++) {
      Plan plan = Plans.of(models.get(i), null);
      List<List<Placement>> keys =
          plan.layout().types().stream().map(type -> type.main().indexes()).toList();
      assertThat(
              new BruteForce.Size(
                  keys.stream().mapToInt(List::size).sum(), plan.indexCount().used()))
          .as(sketches.get(i).source())
          .isEqualTo(BruteForce.cheapest(sketches.get(i)));
      sharing += keys.stream().anyMatch(own -> own.size() > plan.indexCount().used()) ? 1 : 0;
    }
    assertThat(sharing).as("plans with two keys of one type in an index").isPositive();
  }

  /** Small models with each pattern and member changed. */
  private static List<Sketch> varied(UnaryOperator<Sketch.Ask> change, boolean consistent) {
    List<Sketch> sketches = new ArrayList<>();
    for (Sketch small : LongStream.range(0, COUNT).mapToObj(Sketches::small).toList()) {
      List<Sketch.Group> groups = new ArrayList<>();
      for (Sketch.Group group : small.collections()) {
        Map<String, Sketch.Ask> members = new LinkedHashMap<>(group.members());
        members.replaceAll((type, ask) -> change.apply(ask));
        groups.add(new Sketch.Group(group.name(), consistent && group.consistent(), members));
      }
      sketches.add(
          new Sketch(
              small.name(),
              small.separator(),
              small.enhancedClient(),
              small.types().stream()
                  .map(type -> type.withPatterns(type.patterns().stream().map(change).toList()))
                  .toList(),
              groups));
    }
    return sketches;
  }

  private static List<String> condition(Random random) {
    List<String> all =
        List.of("state = OPEN", "state = HELD", "state != OPEN", "state in (OPEN, HELD)");
    return random.nextInt(5) < 3 ? List.of() : List.of(all.get(random.nextInt(all.size())));
  }

  @Test
  void theOrderOfDeclarationsChangesNothing() {
    Random random = new Random(1);
    List<TableModel> shuffled = Sketches.read(RICH, sketch -> sketch.source(random));

    for (int i = 0; i < COUNT; i++) {
      Plan plan = Plans.of(MODELS.get(i), null);
      Plan other = Plans.of(shuffled.get(i), null);
      assertThat(other.layout()).as(RICH.get(i).source()).isEqualTo(plan.layout());
      assertThat(other.lock().text()).isEqualTo(plan.lock().text());
    }
  }

  @Test
  void everyPlanIsProvedAndIsWhatItsOwnLockGivesBack() {
    for (int i = 0; i < COUNT; i++) {
      Diagnostics diagnostics = new Diagnostics();
      Optional<Plan> plan = Plans.attempt(MODELS.get(i), null, diagnostics);

      assertThat(diagnostics.all()).as(RICH.get(i).source()).isEmpty();
      assertSettled(MODELS.get(i), plan.orElseThrow(), RICH.get(i).source());
    }
  }

  @Test
  void addingToALockedModelMovesNoKeyOfTheTable() {
    Random random = new Random(2);
    List<Sketch> sketches = RICH.stream().map(sketch -> sketch.earlier(random)).toList();
    List<TableModel> earlier = Sketches.read(sketches, Sketch::source);

    for (int i = 0; i < COUNT; i++) {
      String story = sketches.get(i).source() + RICH.get(i).source();
      Plan before = Plans.of(earlier.get(i), null);
      Plan after = Plans.of(MODELS.get(i), before.lock().text());

      for (TypeLayout type : before.layout().types()) {
        assertThat(after.layout().type(type.name()).main().key())
            .as(story)
            .isEqualTo(type.main().key());
      }
      assertThat(after.lock().changes())
          .as(story)
          .noneMatch(
              change ->
                  change.impact() == LockChange.Impact.BREAKING
                      && !change.what().contains("local index"));
      assertSettled(MODELS.get(i), after, story);
      assertSettled(earlier.get(i), Plans.of(earlier.get(i), after.lock().text()), story);
    }
  }

  @Test
  void addingPatternsToALockedModelMovesNoKeyAndNoPattern() {
    Random random = new Random(3);
    List<Sketch> sketches = new ArrayList<>();
    for (Sketch full : RICH) {
      List<Sketch.Item> fewer =
          full.types().stream()
              .map(
                  t ->
                      t.withPatterns(
                          t.patterns().stream()
                              .filter(
                                  p -> p.options().contains("local = true") || random.nextBoolean())
                              .toList()))
              .toList();
      sketches.add(
          new Sketch(
              full.name(),
              full.separator(),
              full.enhancedClient(),
              fewer,
              full.collections().stream().filter(c -> random.nextBoolean()).toList()));
    }
    List<TableModel> earlier = Sketches.read(sketches, Sketch::source);

    for (int i = 0; i < COUNT; i++) {
      String story = sketches.get(i).source() + RICH.get(i).source();
      Plan before = Plans.of(earlier.get(i), null);
      Plan after = Plans.of(MODELS.get(i), before.lock().text());

      assertThat(Plans.keys(after)).as(story).containsAll(Plans.keys(before));
      assertThat(after.layout().patterns()).as(story).containsAll(before.layout().patterns());
    }
  }

  @Test
  void aChangeKeepsEveryKeyUntilItIsFinishedAndCanBeTakenBack() {
    Random random = new Random(6);
    List<Sketch> sketches =
        RICH.subList(0, COUNT / 2).stream()
            .map(sketch -> Variations.answerableBy(sketch, random))
            .toList();
    List<TableModel> earlier = Sketches.read(sketches, Sketch::source);
    int leaving = 0;

    for (int i = 0; i < sketches.size(); i++) {
      String story = sketches.get(i).source() + RICH.get(i).source();
      Plan before = Plans.of(earlier.get(i), null);
      Plan after = Plans.of(MODELS.get(i), before.lock().text());
      Plan finished = Plans.finish(MODELS.get(i), after);

      assertThat(Plans.keys(after)).as(story).containsAll(Plans.keys(before));
      assertThat(after.layout().patterns())
          .as(story)
          .allMatch(
              pattern ->
                  pattern.since().isEmpty()
                      || pattern.standIns().stream()
                          .anyMatch(
                              standIn -> pattern.index() != null || isStrong(standIn, after)));
      assertThat(Plans.of(earlier.get(i), after.lock().text()).lock().changes())
          .as(story)
          .allMatch(change -> change.impact() == LockChange.Impact.SAFE);
      assertThat(finished.leaving()).as(story).isEmpty();
      assertThat(finished.layout().patterns())
          .as(story)
          .isEqualTo(
              after.layout().patterns().stream()
                  .map(pattern -> pattern.withStandIns(List.of()))
                  .toList());
      assertSettled(MODELS.get(i), after, story);
      assertSettled(MODELS.get(i), finished, story);
      leaving += after.leaving().size();
    }
    assertThat(leaving).isPositive();
  }

  private static boolean isStrong(PatternLayout pattern, Plan plan) {
    return plan.layout().index(pattern.index()).kind() != IndexLayout.Kind.GLOBAL;
  }

  private static void assertSettled(TableModel model, Plan plan, String story) {
    Plan again = Plans.of(model, plan.lock().text());
    assertThat(again.lock().changes()).as(story).isEmpty();
    assertThat(again.layout()).as(story).isEqualTo(plan.layout());
    assertThat(again.accesses()).as(story).isEqualTo(plan.accesses());
    assertThat(again.indexCount()).as(story).isEqualTo(plan.indexCount());
  }
}
