package dev.dynaloom.acceptance.adopted.devicelog;

import static dev.dynaloom.acceptance.adopted.devicelog.Log.State.WARNING1;
import static dev.dynaloom.acceptance.adopted.devicelog.Log.State.WARNING4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.adopted.PublishedTable;
import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EngineTest
class DeviceStateLogTest {
  private static final Log ESCALATED =
      new Log(11223, WARNING4, LocalDateTime.parse("2020-04-27T16:15:00"), "Sue", "Sara");

  private PublishedTable published;
  private Reads reads;
  private DeviceStateLogTable db;

  @BeforeEach
  void load(Sandbox sandbox) throws IOException {
    published = PublishedTable.read("device-state-log.json");
    published.load(sandbox);
    reads = new Reads(sandbox);
    db = DeviceStateLogTable.on(reads.client(), sandbox.name());
  }

  @Test
  void answersItsFiveReads() {
    assertThat(reads.list(db.log().ofDevice(12345, WARNING1).descending()))
        .extracting(log -> log.date().toLocalTime().toString())
        .containsExactly("14:50", "14:45", "14:40");
    assertThat(reads.list(db.log().byOperator("Liz").date(days("2020-04-20", "2020-04-25"))))
        .hasSize(4);
    assertThat(reads.list(db.log().escalatedTo("Sara"))).containsExactly(ESCALATED);
    assertThat(reads.list(db.log().escalatedTo("Sara").state(WARNING4))).containsExactly(ESCALATED);
    assertThat(
            reads.list(
                db.log()
                    .escalatedTo("Sara")
                    .state(WARNING4)
                    .date(days("2020-04-27", "2020-04-27"))))
        .containsExactly(ESCALATED);
    assertThat(
            reads.list(
                db.log()
                    .escalatedTo("Sara")
                    .state(WARNING4)
                    .date(days("2020-04-28", "2020-04-28"))))
        .isEmpty();
  }

  @Test
  void theTableIsWhatTheModelNeeds() {
    assertThat(db.verify()).isEmpty();
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void anUpdateMovesALogIntoAndOutOfTheSparseIndex() {
    LogKey earlier = LogKey.of(11223, WARNING4, LocalDateTime.parse("2020-04-27T16:10:00"));

    Log escalated = db.log().update(earlier, log -> log.supervisor("Sara"));
    db.log().update(LogKey.of(ESCALATED), log -> log.removeSupervisor());

    assertThat(db.log().escalatedTo("Sara").list()).containsExactly(escalated);
  }

  @Test
  void writesTheSameRows() {
    try (Sandbox empty = Sandbox.open(Engine.MOTO)) {
      published.create(empty);
      DeviceStateLogTable copy = DeviceStateLogTable.on(empty.client(), empty.name());

      db.log().byOperator("Liz").list().forEach(copy.log()::create);
      db.log().byOperator("Sue").list().forEach(copy.log()::put);

      assertThat(PublishedTable.withoutBookkeeping(empty))
          .containsExactlyInAnyOrderElementsOf(published.rows());
    }
  }

  private static KeyRange<LocalDateTime> days(String first, String last) {
    return KeyRange.between(
        LocalDate.parse(first).atStartOfDay(), LocalDate.parse(last).atTime(23, 59, 59));
  }
}
