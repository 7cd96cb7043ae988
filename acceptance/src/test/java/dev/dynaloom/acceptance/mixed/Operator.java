package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;

/** Runs migrations and repairs as the manual says, while the application works. */
final class Operator {
  private static final MigrationOptions EARLY =
      MigrationOptions.defaults().withRowsPerSecond(1_000_000);
  private static final MigrationOptions FINAL = EARLY.withOldWritersStopped();

  private final Sandbox sandbox;
  private final Reference reference;
  private final Dice dice;
  private final Journal journal;
  private final Traffic traffic;
  private final Examiner examiner;

  Operator(Sandbox sandbox, Reference reference, Dice dice, Journal journal, Traffic traffic) {
    this.sandbox = sandbox;
    this.reference = reference;
    this.dice = dice;
    this.journal = journal;
    this.traffic = traffic;
    this.examiner = new Examiner(reference, journal);
  }

  void earlyPass(Release newest, List<Release> running) {
    journal.record("early pass");
    run(newest, EARLY, running, Integer.MAX_VALUE);
  }

  /** Begins a pass, and kills it unless it is very short. Returns whether it completed no type. */
  boolean killedPass(Release newest, List<Release> running) {
    boolean isFinal = running.equals(List.of(newest));
    journal.note(isFinal ? "final pass, to be killed" : "early pass, to be killed");
    List<TableDifference> unfinished = unfinishedBackfills(newest);
    try {
      run(newest, isFinal ? FINAL : EARLY, running, 2 + dice.below(20));
    } catch (Faults.Crash killed) {
      journal.record("killed migration");
    }
    return unfinishedBackfills(newest).equals(unfinished);
  }

  private static List<TableDifference> unfinishedBackfills(Release release) {
    return release.verify().stream()
        .filter(difference -> difference.kind() == TableDifference.Kind.BACKFILL_UNFINISHED)
        .toList();
  }

  void finalPass(Release newest) {
    journal.record("final pass");
    MigrationResult result = run(newest, FINAL, List.of(newest), Integer.MAX_VALUE);
    if (result.status() == MigrationResult.Status.UNRESOLVED) {
      journal.record("unresolved migration");
      journal.note("  " + result.unresolved());
      assertThat(result.unresolved())
          .extracting(Finding::kind)
          .containsAnyOf(Finding.Kind.DUPLICATE, Finding.Kind.DANGLING_EDGE);
      resolveConflicts(newest);
      result = run(newest, FINAL, List.of(), Integer.MAX_VALUE);
    }
    assertThat(result.status()).as("%s", result).isEqualTo(MigrationResult.Status.COMPLETE);
  }

  void repair(Release newest) {
    resolveConflicts(newest);
    journal.record("repair");
    assertThat(newest.findingsOf("repair")).isEmpty();
  }

  /** Removes what older code could write and the newest forbids. */
  private void resolveConflicts(Release newest) {
    adoptOrphans(newest);
    for (Type type : newest.model().types()) {
      for (Key key : reference.liveKeys(type)) {
        if (type.has(Field.Role.UNIQUE)
            && !reference.rivals(type, key, reference.live(key)).isEmpty()) {
          traffic.make(newest, it -> Writes.update(it, Edits.removing(Field.EMAIL, it)), key);
        }
        if (type.has(Type.Trait.ENFORCED) && reference.lacksNode(key, type)) {
          traffic.make(newest, Writes::delete, key);
        }
      }
    }
  }

  /** Takes the owner from each value whose parent is missing, or else creates that parent. */
  private void adoptOrphans(Release newest) {
    for (Type type : newest.model().types()) {
      for (Key key : reference.liveKeys(type)) {
        Key parent = type.parentOf(reference.live(key));
        if (parent != null
            && reference.live(parent) == null
            && type.field(Field.OWNER).nullable()
            && dice.oneIn(2)) {
          traffic.make(
              newest, it -> Writes.update(it, Edits.removing(type.field(Field.OWNER), it)), key);
        }
        createIfAbsent(newest, type.parentOf(reference.live(key)));
      }
    }
  }

  private void createIfAbsent(Release newest, Key key) {
    for (int tries = 0; key != null && reference.live(key) == null; tries++) {
      assertThat(tries).as("tries to create %s", key).isLessThan(200);
      if (key.type().equals("Right") && "Left".equals(newest.model().type("Right").parent)) {
        createIfAbsent(newest, Key.of("Left", 1L));
      }
      traffic.make(newest, Writes::create, key);
    }
  }

  /** Lets the running releases read and write between the migration's requests. */
  private MigrationResult run(
      Release newest, MigrationOptions options, List<Release> running, int fatalRequest) {
    Runnable betweenRequests =
        () -> {
          if (!running.isEmpty() && dice.oneIn(6)) {
            traffic.writeAtRandom(dice.pick(running));
          }
          if (!running.isEmpty() && dice.oneIn(4)) {
            examiner.askOne(dice.pick(running), dice);
          }
          reference.mayBeRewrittenBy(newest.model());
        };
    Interceptor interceptor =
        Faults.chain(
            Faults.crashingAt(Faults.nth(fatalRequest, any -> true)),
            Faults.before(any -> true, betweenRequests));
    Release worker = Release.open(newest.build(), sandbox, interceptor, reference.clock(), false);
    MigrationResult result =
        (MigrationResult) Reflect.call(Reflect.call(worker.table(), "migrate"), "run", options);
    journal.note("pass ended " + result.status());
    return result;
  }
}
