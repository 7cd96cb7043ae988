package dev.dynaloom.acceptance.published.devicelog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.acceptance.published.devicelog.DeviceLog.Log;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

@EngineTest
class DeviceLogTest {
  private static final Log FIRST = log("WARNING1", "2020-04-24T14:40:00Z", "Liz", null);
  private static final Log SECOND = log("WARNING1", "2020-04-24T14:45:00Z", "Liz", "Sara");
  private static final Log LAST_MINUTE = log("WARNING4", "2020-04-27T23:59:59Z", "Liz", "Sara");
  private static final Log NEXT_DAY = log("WARNING4", "2020-04-28T00:00:00Z", "Sue", "Sara");

  @Test
  void answersItsFiveReadsOnTwoIndexes(Sandbox sandbox) {
    Reads reads = new Reads(sandbox);
    DeviceLogTable db = DeviceLogTable.on(reads.client(), sandbox.name());
    db.createTable();
    db.log()
        .putAll(
            List.of(
                FIRST,
                SECOND,
                LAST_MINUTE,
                NEXT_DAY,
                log("WARNING10", "2020-04-24T14:50:00Z", "Sue", null)));

    assertThat(reads.globalIndexes()).isEqualTo(2);
    assertThat(reads.list(db.log().ofDevice(1, "WARNING1").descending()))
        .containsExactly(SECOND, FIRST);
    assertThat(reads.list(db.log().byOperator("Liz").at(KeyRange.between(FIRST.at(), SECOND.at()))))
        .containsExactly(FIRST, SECOND);
    assertThat(reads.list(db.log().escalatedTo("Sara")))
        .containsExactly(SECOND, LAST_MINUTE, NEXT_DAY);
    assertThat(reads.list(db.log().escalatedTo("Sara").state("WARNING4")))
        .containsExactly(LAST_MINUTE, NEXT_DAY);
    assertThat(
            reads.list(
                db.log().escalatedTo("Sara").state("WARNING4").atDay(LocalDate.of(2020, 4, 27))))
        .containsExactly(LAST_MINUTE);
  }

  private static Log log(String state, String at, String operator, String supervisor) {
    return new Log(1, state, Instant.parse(at), operator, supervisor);
  }
}
