package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Deploys random models in three to five revisions, with old and new code writing side by side, and
 * holds every outcome against a reference in memory and a freshly built table.
 *
 * <p>{@code -Dmixed.models=N} sets how many models, and {@code -Dmixed.seed=S} the first seed.
 *
 * <p>A feature joins in as a {@link Change} to the model, a {@link Shape} of field, a family of
 * calls in {@link Traffic}, or a read in {@link Questions}.
 */
class MixedVersionsTest {
  private static final int MODELS = Integer.getInteger("mixed.models", 3);
  private static final long FIRST_SEED = Long.getLong("mixed.seed", 0);

  @Test
  void noDeployLosesAFieldOrChangesAnAnswer(@TempDir Path folder) throws IOException {
    Map<String, Integer> tally = new TreeMap<>();
    List<Long> failed = new ArrayList<>();
    for (long seed = FIRST_SEED; seed < FIRST_SEED + MODELS; seed++) {
      if (!passes(seed, folder.resolve("seed" + seed), new Journal(tally))) {
        failed.add(seed);
      }
    }

    System.out.printf("%d models: %s%n", MODELS, tally);
    assertThat(failed).as("the seeds that failed, as printed above").isEmpty();
  }

  private static boolean passes(long seed, Path folder, Journal journal) throws IOException {
    Dice dice = new Dice(seed);
    List<Model> models = Model.revisions(dice);
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO)) {
      List<Build> builds = new ArrayList<>();
      for (Model model : models) {
        builds.add(Build.of(model, folder));
      }
      new Rollout(new Deployment(sandbox, dice, journal), dice, journal).run(builds);
      return true;
    } catch (AssertionError | RuntimeException failure) {
      System.out.printf("Seed %d failed.%n", seed);
      models.forEach(
          model -> System.out.printf("// Revision %d%n%s%n", model.revision(), model.source()));
      System.out.println(journal);
      failure.printStackTrace(System.out);
      return false;
    }
  }
}
