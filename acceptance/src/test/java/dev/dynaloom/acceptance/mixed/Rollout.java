package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The life of one table: a first release, and a deploy of each later one. */
final class Rollout {
  private final Sandbox sandbox;
  private final Dice dice;
  private final Journal journal;
  private final Reference reference = new Reference();
  private final Wire wire = new Wire();
  private final Traffic traffic;
  private final Examiner examiner;
  private final Operator operator;

  Rollout(Sandbox sandbox, Dice dice, Journal journal) {
    this.sandbox = sandbox;
    this.dice = dice;
    this.journal = journal;
    this.traffic = new Traffic(reference, dice, journal, wire);
    this.examiner = new Examiner(reference, journal);
    this.operator = new Operator(sandbox, reference, dice, journal, traffic);
  }

  void run(List<Build> builds) {
    Release newest = start(builds.get(0));
    Reflect.call(newest.table(), "createTable");
    List<Release> running = new ArrayList<>(List.of(newest));
    serve(running, 12);
    for (Build build : builds.subList(1, builds.size())) {
      List<Release> older = List.copyOf(running);
      newest = start(build);
      running.add(newest);
      deploy(newest, older, running);
      // Now and then the next deploy comes first, and three revisions write side by side.
      if (build.equals(builds.get(builds.size() - 1)) || !dice.oneIn(4)) {
        finish(newest, older.get(older.size() - 1));
        running.retainAll(List.of(newest));
      }
    }
    examiner.examine(newest, () -> true);
    FreshTable.assertAnswersAs(newest, reference);
  }

  private Release start(Build build) {
    boolean async = dice.oneIn(4);
    journal.note("revision " + build.model().revision() + " starts" + (async ? ", async" : ""));
    Release release = Release.open(build, sandbox, wire, reference.clock(), async);
    traffic.witnessWith(release);
    return release;
  }

  private void deploy(Release newest, List<Release> older, List<Release> all) {
    serve(all, 24);
    switch (dice.below(4)) {
      case 0 -> operator.earlyPass(newest, all);
      case 1 -> operator.killedPass(newest, all);
      default -> {}
    }
    if (dice.oneIn(2)) {
      journal.record("rollback");
      serve(older, 6);
    }
    serve(all, 6);
  }

  private void finish(Release newest, Release previous) {
    if (dice.oneIn(2) && operator.killedPass(newest, List.of(newest)) && dice.oneIn(3)) {
      journal.record("rollback during a final pass");
      write(List.of(previous), 4);
      operator.earlyPass(newest, List.of());
    }
    operator.finalPass(newest);
    assertUniform(newest);
    if (dice.oneIn(4)) {
      journal.record("rollback after a final pass");
      write(List.of(previous), 6);
      examiner.examine(previous, () -> dice.oneIn(4));
      operator.repair(newest);
      assertUniform(newest);
    }
    serve(List.of(newest), 3);
  }

  private void assertUniform(Release newest) {
    reference.writers.retainAll(List.of(newest.model()));
    assertThat(newest.verify()).as("verify()").isEmpty();
    assertThat(newest.findingsOf("audit")).as("audit()").isEmpty();
  }

  private void serve(List<Release> running, int writes) {
    write(running, writes);
    letTimePass();
    running.forEach(release -> examiner.examine(release, () -> dice.oneIn(6)));
  }

  private void write(List<Release> running, int writes) {
    running.forEach(release -> reference.writers.add(release.model()));
    for (int i = 0; i < writes; i++) {
      traffic.writeAtRandom(dice.pick(running));
    }
  }

  /**
   * Nothing expires while a writer does not know the expiry: DynamoDB may delete such a row at any
   * time, so no answer of that code would be wrong.
   */
  private void letTimePass() {
    Predicate<Type> expires = type -> type.has(Field.Role.EXPIRY);
    if (reference.types().stream().noneMatch(expires)
        || !reference.types().stream()
            .allMatch(type -> reference.writersAgree(type.name, expires))) {
      return;
    }
    journal.record("an hour passes");
    reference.passAnHour();
    if (dice.oneIn(3)) {
      journal.record("expired rows are deleted");
      reference.forgetExpired();
      sandbox.rows().stream().filter(this::hasExpired).forEach(this::delete);
    }
  }

  private boolean hasExpired(Map<String, AttributeValue> row) {
    return row.containsKey("_ttl")
        && Long.parseLong(row.get("_ttl").n()) <= reference.now().getEpochSecond();
  }

  private void delete(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> key = Map.of("PK", row.get("PK"), "SK", row.get("SK"));
    sandbox.rawClient().deleteItem(delete -> delete.tableName(sandbox.name()).key(key));
  }
}
