package dev.dynaloom.acceptance.mixed;

import java.util.ArrayList;
import java.util.List;

/** A random life of one table: a first release, and a deploy of each later one. */
record Rollout(Deployment table, Dice dice, Journal journal) {
  void run(List<Build> builds) {
    List<Release> running = new ArrayList<>(List.of(table.start(builds.get(0))));
    table.serve(running, 12);
    for (Build build : builds.subList(1, builds.size())) {
      // Now and then the next deploy comes first, and three revisions write side by side.
      if (running.size() > 1 && (build.model().finishes() || !dice.oneIn(4))) {
        complete(running);
      }
      deploy(build, running);
    }
    complete(running);
    table.examiner.examine(running.get(0), () -> true);
    FreshTable.assertAnswersAs(running.get(0), table.reference);
  }

  private void deploy(Build build, List<Release> running) {
    List<Release> older = List.copyOf(running);
    Release newest = table.start(build);
    running.add(newest);
    table.serve(running, build.model().finishes() ? 10 : 24);
    switch (dice.below(4)) {
      case 0 -> table.operator.earlyPass(newest, running);
      case 1 -> table.operator.killedPass(newest, running);
      default -> {}
    }
    if (dice.oneIn(2)) {
      journal.record("rollback");
      table.serve(older, 6);
    }
    table.serve(running, 6);
  }

  /** Stops all but the newest release, and migrates. */
  private void complete(List<Release> running) {
    Release newest = running.get(running.size() - 1);
    Release previous = running.get(running.size() - 2);
    running.retainAll(List.of(newest));
    if (dice.oneIn(2) && table.operator.killedPass(newest, running) && dice.oneIn(3)) {
      journal.record("rollback during a final pass");
      table.write(List.of(previous), 4);
      table.operator.earlyPass(newest, List.of());
    }
    table.operator.finalPass(newest);
    table.assertUniform(newest);
    if (dice.oneIn(4)) {
      journal.record("rollback after a final pass");
      table.write(List.of(previous), 6);
      table.examiner.examine(previous, () -> dice.oneIn(4));
      table.operator.repair(newest);
      table.assertUniform(newest);
    }
    table.serve(running, 3);
  }
}
