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
  private static final int COMPANY_CALLS = Integer.getInteger("simulation.calls", 200);

  @Test
  void theTableMatchesTheModelAfterRandomCallsUnderFaults(Sandbox sandbox)
      throws InterruptedException {
    Map<String, Long> figures = run(sandbox, CALLS, 0, 100);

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
  }

  /** The rounds are short, so that the consumer is often idle. */
  @Test
  void copiesCountsAndTotalsMatchTheModelUnderFaults(Sandbox sandbox) throws InterruptedException {
    Map<String, Long> figures = run(sandbox, COMPANY_CALLS, 100, 50);

    assertThat(figures)
        .containsKeys(
            "fault CRASH",
            "fault QUERY_MISSES_A_ROW",
            "call move",
            "call change of an amount",
            "call change of a copied field",
            "call eventual change for children",
            "call eventual change for edges",
            "call updateInSteps",
            "action check of a total",
            "states with a lagging eventual copy",
            "states with a copy lagging in steps",
            "deliveries stopped",
            "deliveries with repeats",
            "writes applied to the company by the consumer");
  }

  @Test
  void aSeedGivesTheSameRunEveryTime() throws InterruptedException {
    assertThat(eventsOfAShortRun()).hasSizeGreaterThan(100).isEqualTo(eventsOfAShortRun());
  }

  private static Map<String, Long> run(
      Sandbox sandbox, int calls, int percentInCompany, int callsPerRound)
      throws InterruptedException {
    try (Simulation simulation = new Simulation(sandbox, SEED, percentInCompany)) {
      for (int made = 0; made < calls; made += callsPerRound) {
        if (made > 0 && made % 1000 == 0) {
          System.out.println(made + " calls made");
        }
        simulation.runRound(Math.min(callsPerRound, calls - made));
      }
      System.out.println("Seed " + SEED + ", " + calls + " calls: " + simulation.figures());
      assertThat(simulation.figures().get("outcome success")).isGreaterThan(calls / 3);
      return simulation.figures();
    }
  }

  private static List<String> eventsOfAShortRun() throws InterruptedException {
    try (Sandbox sandbox = Sandbox.open(Engine.MOTO);
        Simulation simulation = new Simulation(sandbox, 2, 50)) {
      simulation.runRound(40);
      return simulation.events();
    }
  }
}
