package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockChange;
import dev.dynaloom.processor.internal.model.TableModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Properties of the planner on random models. {@code -Ddynaloom.plans=N} sets how many. */
class RandomPlansTest {
  private static final int COUNT = Integer.getInteger("dynaloom.plans", 60);
  private static final List<Sketch> RICH =
      LongStream.range(0, COUNT).mapToObj(Sketches::rich).toList();
  private static final List<TableModel> MODELS = Sketches.read(RICH, Sketch::source);

  @Test
  void usesAsFewIndexesAsAnExhaustiveSearch() {
    List<Sketch> sketches = LongStream.range(0, COUNT).mapToObj(Sketches::small).toList();
    List<TableModel> models = Sketches.read(sketches, Sketch::source);
    Set<Integer> counts = new HashSet<>();

    for (int i = 0; i < COUNT; i++) {
      IndexCount count = Plans.of(models.get(i), null).indexCount();
      int fewest = BruteForce.fewestIndexes(sketches.get(i));
      assertThat(List.of(count.used(), count.lowerBound()))
          .as(sketches.get(i).source())
          .containsOnly(fewest);
      counts.add(fewest);
    }

    assertThat(counts).contains(1, 2, 3, 4);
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

  private static void assertSettled(TableModel model, Plan plan, String story) {
    Plan again = Plans.of(model, plan.lock().text());
    assertThat(again.lock().changes()).as(story).isEmpty();
    assertThat(again.layout()).as(story).isEqualTo(plan.layout());
    assertThat(again.accesses()).as(story).isEqualTo(plan.accesses());
    assertThat(again.indexCount()).as(story).isEqualTo(plan.indexCount());
  }
}
