package dev.dynaloom.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.NetworkFixture;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.TicketKey;
import dev.dynaloom.runtime.AuditReport;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableJobProgress;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An audit and a repair with a rate, types, workers, progress and a saved place. */
class SharedAuditTest extends NetworkFixture {
  private static final TableJobOptions FAST = TableJobOptions.defaults();
  private static final AttributeValue NINE = AttributeValue.fromN("9");

  private void addTickets(int count) {
    db.ticket().putAll(LongStream.rangeClosed(1, count).mapToObj(id -> ticket(id)).toList());
  }

  private void damageTickets(int count) {
    LongStream.rangeClosed(1, count).forEach(id -> rows.set(TicketKey.of(id), "owner", NINE));
  }

  @Test
  void workersShareTheRowsAndTheFirstChecksAllCounts() {
    addTickets(12);
    addMembers(6);
    damageTickets(12);
    rows.set(CHESS, "_edges", NINE);
    AuditReport whole = db.audit();

    List<AuditReport> shares =
        IntStream.range(0, 3).mapToObj(i -> db.auditWith(FAST.withWorker(i, 3))).toList();

    assertThat(whole.findings()).hasSize(13);
    assertThat(shares)
        .flatMap(AuditReport::findings)
        .containsExactlyInAnyOrderElementsOf(whole.findings());
    assertThat(shares.stream().mapToLong(AuditReport::rows).sum()).isEqualTo(whole.rows());
    assertThat(
            IntStream.range(0, 3)
                .mapToLong(i -> db.repairWith(FAST.withWorker(i, 3)).mendedCount())
                .sum())
        .isEqualTo(13);
    assertSound();
  }

  @Test
  void aTypeFilterLeavesTheOthersAlone() {
    addTickets(1);
    addMembers(1);
    damageTickets(1);
    rows.set(CHESS, "_edges", NINE);

    assertThat(db.repairWith(FAST.withTypes("Club")).mended())
        .extracting(Finding::type)
        .containsExactly("Club");

    assertThat(db.auditWith(FAST.withTypes("Club", "Person")).findings()).isEmpty();
    assertThat(db.audit().findings()).extracting(Finding::type).containsExactly("Ticket");
    assertThatThrownBy(() -> db.auditWith(FAST.withTypes("Tickets")))
        .hasMessageContainingAll("\"Tickets\"", "Ticket, Visit");
  }

  @Test
  void theRateAndTheProgressCoverEveryScan() {
    addMembers(3);
    rows.set(CHESS, "_edges", NINE);
    List<TableJobProgress> reports = new ArrayList<>();
    long start = System.nanoTime();

    AuditReport report = db.repairWith(FAST.withRowsPerSecond(60).withProgress(reports::add));

    TableJobProgress last = reports.get(reports.size() - 1);
    assertThat(last.seen()).as("the rows, and two recounts").isEqualTo(3 * report.rows());
    assertThat(reports)
        .extracting(TableJobProgress::step)
        .containsSubsequence("Check and mend the rows", "Check the counts of nodes");
    // A lower bound, which a slow machine cannot break.
    assertThat(Duration.ofNanos(System.nanoTime() - start))
        .isGreaterThan(Duration.ofSeconds(last.seen()).dividedBy(60));
  }

  @Test
  void aResumedAuditPassesOverSoundRowsAndStillReportsEverything() {
    addTickets(20);
    addMembers(2);
    damageTickets(2);
    rows.set(CHESS, "_edges", NINE);
    AuditReport whole = db.audit();
    TableJobOptions nightly = FAST.withSavedPlace("nightly");
    killAfter(whole.rows() - 1, nightly);

    List<String> steps = new CopyOnWriteArrayList<>();
    AuditReport resumed = db.auditWith(nightly.withProgress(at -> steps.add(at.step())));

    assertThat(steps).contains("Check the rows, from a saved place");
    assertThat(resumed.rows()).isLessThan(whole.rows());
    assertThat(resumed.findings()).isEqualTo(whole.findings());
    assertThat(rows.ofKind("_migration")).isEmpty();
  }

  @Test
  void aPlaceCountsOnlyForItsOwnNameAndTypesAndForAWeek() {
    addTickets(8);
    TableJobOptions nightly = FAST.withSavedPlace("nightly").withTypes("Ticket");
    killAfter(12, nightly);
    damageTickets(8);
    NetworkTable later =
        NetworkTable.on(
            sandbox.rawClient(),
            Faults.options(sandbox).withClock(Clock.offset(Clock.systemUTC(), Duration.ofDays(8))));

    assertThat(db.auditWith(nightly.withSavedPlace("weekly")).findings()).hasSize(8);
    assertThat(db.auditWith(nightly.withTypes("Ticket", "Club")).findings()).hasSize(8);
    assertThat(later.auditWith(nightly).findings()).hasSize(8);
  }

  @Test
  void anAuditWithoutAPlaceWritesNothing() {
    assertThat(
            sandbox.operationsOf(
                () ->
                    with((request, engine) -> engine.apply(request))
                        .auditWith(FAST.withWorker(1, 2))))
        .contains("Scan")
        .doesNotContain("PutItem", "DeleteItem", "UpdateItem", "TransactWriteItems");
  }

  private void killAfter(long seen, TableJobOptions options) {
    NetworkTable inTurn =
        NetworkTable.on(sandbox.rawClient(), Faults.options(sandbox).withParallelism(1));
    TableJobOptions doomed =
        options
            .withRowsPerSecond(40)
            .withProgress(
                now -> {
                  if (now.seen() >= seen) {
                    throw new Faults.Crash();
                  }
                });
    assertThatThrownBy(() -> inTurn.auditWith(doomed)).isInstanceOf(Faults.Crash.class);
  }
}
