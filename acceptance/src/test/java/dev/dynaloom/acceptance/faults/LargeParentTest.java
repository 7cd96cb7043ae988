package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangeFailedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.Record;

/**
 * Run with {@code -Dparent.children=25000,50000,100000 -Xmx64m} to see the time and the memory that
 * it takes.
 */
class LargeParentTest {
  private static final List<Integer> SIZES =
      Stream.of(System.getProperty("parent.children", "1000,4000").split(",", -1))
          .map(Integer::valueOf)
          .toList();
  private static final int RECORDS_PER_DELIVERY = 100;

  @Test
  void aConsumerThatIsKilledTwiceAndGetsEachRecordTwiceDoesLinearWork() {
    List<Double> requestsPerChild = new ArrayList<>();
    List<Double> rowsPerChild = new ArrayList<>();
    for (int size : SIZES) {
      OneLargeTeam table = new OneLargeTeam(size);
      long start = System.nanoTime();

      CompanyTable.on(table).team().update(TeamKey.of(1), team -> team.site("Bath"));
      assertThat(table.requests).as("the requests of the change itself").isOne();
      int kills = consume(table, size);

      System.out.printf(
          "%,d children: %,d requests and %,d rows read in %,d ms, with a heap of %d MB%n",
          size,
          table.requests,
          table.rowsRead,
          Duration.ofNanos(System.nanoTime() - start).toMillis(),
          Runtime.getRuntime().maxMemory() >> 20);
      assertThat(kills).isEqualTo(2);
      assertThat(table.employees().filter(row -> row.get("site").s().equals("Bath")).count())
          .isEqualTo(size);
      assertThat(table.employeesWritten).as("the writes of children").isEqualTo(size);
      assertThat(table.team().get("_stale.Employee.teamId").n()).isEqualTo("0");
      requestsPerChild.add((double) table.requests / size);
      rowsPerChild.add((double) table.rowsRead / size);
    }
    assertThat(requestsPerChild)
        .allSatisfy(each -> assertThat(each).isLessThan(1.1 * requestsPerChild.get(0)));
    assertThat(rowsPerChild)
        .allSatisfy(each -> assertThat(each).isLessThan(1.1 * rowsPerChild.get(0)));
  }

  /** Kills it just before one transaction, and just after another. Returns how often it died. */
  private static int consume(OneLargeTeam table, int size) {
    AtomicInteger kills = new AtomicInteger();
    table.onTransaction =
        isApplied -> {
          boolean isDue = kills.get() < 2 && table.employeesWritten > (kills.get() + 1L) * size / 3;
          if (isDue && isApplied == (kills.get() == 1)) {
            kills.incrementAndGet();
            throw new Faults.Crash();
          }
        };
    ChangeConsumer consumer = CompanyTable.on(table).changeConsumer();
    for (List<Record> records = table.nextRecords(RECORDS_PER_DELIVERY);
        !records.isEmpty();
        records = table.nextRecords(RECORDS_PER_DELIVERY)) {
      for (int handled = 0; handled < 2; ) {
        try {
          consumer.handle("stream", records);
          handled++;
        } catch (ChangeFailedException killed) {
          assertThat(killed).hasCauseInstanceOf(Faults.Crash.class);
          consumer = CompanyTable.on(table).changeConsumer();
        }
      }
    }
    return kills.get();
  }
}
