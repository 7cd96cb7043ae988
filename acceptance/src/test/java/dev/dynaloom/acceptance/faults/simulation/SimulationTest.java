package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The properties {@code simulation.seed} and {@code simulation.calls} give other and longer runs.
 */
@EngineTest
class SimulationTest {
  private static final long SEED = Long.getLong("simulation.seed", 1);
  private static final int CALLS = Integer.getInteger("simulation.calls", 300);
  private static final int CALLS_PER_ROUND = 100;

  @Test
  void theTableMatchesTheModelAfterRandomCallsUnderFaults(Sandbox sandbox)
      throws InterruptedException {
    Map<String, Long> figures;
    try (Simulation simulation = new Simulation(sandbox, SEED)) {
      for (int made = 0; made < CALLS; made += CALLS_PER_ROUND) {
        simulation.runRound(Math.min(CALLS_PER_ROUND, CALLS - made));
      }
      figures = simulation.figures();
    }

    System.out.println("Seed " + SEED + ", " + CALLS + " calls: " + figures);
    assertThat(figures)
        .containsKeys(
            "fault CONFLICT",
            "fault THROTTLING",
            "fault UNPROCESSED_KEYS",
            "fault QUERY_MISSES_A_ROW",
            "fault REQUEST_LOST",
            "fault ANSWER_LOST",
            "fault CRASH",
            "call transaction",
            "call upsert",
            "call putIf",
            "call getAndDelete",
            "action upsert",
            "writes applied to both tables",
            "call putAll",
            "call updateInSteps",
            "call deleteWithEdges");
    assertThat(figures.get("outcome success")).isGreaterThan(CALLS / 3);
  }

  @Test
  void aSeedGivesTheSameRunEveryTime() throws InterruptedException {
    assertThat(eventsOfAShortRun()).hasSizeGreaterThan(100).isEqualTo(eventsOfAShortRun());
  }

  private static List<String> eventsOfAShortRun() throws InterruptedException {
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO);
        Simulation simulation = new Simulation(sandbox, 2)) {
      simulation.runRound(40);
      return simulation.events();
    }
  }
}
