package dev.dynaloom.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Ticket;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemResponse;

/**
 * Run with {@code -Dload.values=1000000 -Dload.rate=20000 -Xmx64m} to see that memory does not grow
 * with the stream.
 */
class LargeLoadTest {
  private static final long VALUES = Long.getLong("load.values", 5_000);
  private static final int RATE = Integer.getInteger("load.rate", 20_000);

  @Test
  void takesAPageAtATimeAndKeepsItsRate() {
    EmptyTable table = new EmptyTable();
    Stream<Ticket> tickets =
        LongStream.range(0, VALUES)
            .mapToObj(
                id -> {
                  assertThat(id - table.puts.get())
                      .as("values taken and not yet stored")
                      .isLessThan(100);
                  return new Ticket(id, id % 50, Ticket.Status.OPEN, 1, 0);
                });
    long start = System.nanoTime();

    TableLoadResult result =
        NetworkTable.on(table)
            .load(
                tickets,
                TableLoadOptions.defaults()
                    .withJob(TableJobOptions.defaults().withRowsPerSecond(RATE)));

    Duration took = Duration.ofNanos(System.nanoTime() - start);
    System.out.printf(
        "%,d values in %,d ms, with a heap of %d MB%n",
        VALUES, took.toMillis(), Runtime.getRuntime().maxMemory() >> 20);
    assertThat(result.created()).isEqualTo(VALUES).isEqualTo(table.puts.get());
    // A lower bound, which a slow machine cannot break.
    assertThat(took).isGreaterThan(Duration.ofSeconds(VALUES).dividedBy(RATE));
  }

  private static final class EmptyTable implements DynamoDbClient {
    final AtomicLong puts = new AtomicLong();

    @Override
    public BatchGetItemResponse batchGetItem(BatchGetItemRequest request) {
      return BatchGetItemResponse.builder().build();
    }

    @Override
    public PutItemResponse putItem(PutItemRequest request) {
      puts.incrementAndGet();
      return PutItemResponse.builder().build();
    }

    @Override
    public String serviceName() {
      return SERVICE_NAME;
    }

    @Override
    public void close() {}
  }
}
