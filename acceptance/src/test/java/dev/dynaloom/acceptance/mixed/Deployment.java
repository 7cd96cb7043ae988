package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One table, the releases that use it, and what it must hold. */
final class Deployment {
  final Reference reference = new Reference();
  final Traffic traffic;
  final Examiner examiner;
  final Operator operator;
  private final Sandbox sandbox;
  private final Dice dice;
  private final Journal journal;
  private final StreamWorker consumer;
  private final Wire wire = new Wire();

  Deployment(Sandbox sandbox, Dice dice, Journal journal) {
    this.sandbox = sandbox;
    this.dice = dice;
    this.journal = journal;
    this.traffic = new Traffic(reference, dice, journal, wire);
    this.consumer = new StreamWorker(sandbox, reference, journal);
    this.examiner = new Examiner(reference, journal);
    this.operator = new Operator(sandbox, reference, dice, journal, traffic);
  }

  /** Opens the table with a build, as a process that starts does. The first revision creates it. */
  Release start(Build build) {
    boolean async = dice.oneIn(4);
    journal.note("revision " + build.model().revision() + " starts" + (async ? ", async" : ""));
    Release release = Release.open(build, sandbox, wire, reference.clock(), async);
    traffic.witnessWith(release);
    if (reference.writers.isEmpty()) {
      Reflect.call(release.table(), "createTable");
    }
    reference.writers.add(release.model());
    return release;
  }

  void assertUniform(Release newest) {
    reference.writers.retainAll(List.of(newest.model()));
    consumer.catchUp(newest);
    assertThat(newest.verify()).as("verify()").isEmpty();
    assertThat(newest.findingsOf("audit")).as("audit()").isEmpty();
  }

  /** Writes, and then reads with each release. */
  void serve(List<Release> running, int writes) {
    write(running, writes);
    consumer.catchUp(running.get(running.size() - 1));
    letTimePass();
    running.forEach(release -> examiner.examine(release, () -> dice.oneIn(6)));
  }

  void write(List<Release> running, int writes) {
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
    reference.pass(Duration.ofHours(1));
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
