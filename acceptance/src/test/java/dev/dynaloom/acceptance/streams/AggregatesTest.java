package dev.dynaloom.acceptance.streams;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.StreamsEventResponse;
import dev.dynaloom.runtime.ChangeConsumer;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.LambdaChangeHandler;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

@EngineTest
class AggregatesTest {
  private static final List<String> REGIONS = List.of("north", "south", "west");

  private final Random random = new Random(20);
  private final Map<Integer, Sale> sales = new HashMap<>();
  private Sandbox sandbox;
  private ShopTable db;
  private int transactions;
  private int crashes;
  private int lostAnswers;

  /** Stands for the death of the process, which nothing catches. */
  private static final class Crash extends Error {
    private static final long serialVersionUID = 1;
  }

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = ShopTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void thePollerIsExactThroughCrashesAReplayAndASplit() {
    writeAtRandom(90);
    SplitStream stream = new SplitStream(sandbox);
    Map<ItemKey<Sale>, Optional<Sale>> latest = new HashMap<>();
    ChangeConsumer consumer =
        faulty().withHandler(Sale.class, event -> latest.put(event.key(), event.after()));

    for (int pass = 0; pass < 2; pass++) {
      consumer.poller(stream, "figures").reset();
      ChangePoller poller = consumer.poller(stream, "figures");
      for (int idle = 0; idle < 5; ) {
        try {
          idle = poller.poll() == 0 ? idle + 1 : 0;
        } catch (Crash crash) {
          poller = consumer.poller(stream, "figures");
        }
      }
      assertFiguresMatch();
    }

    assertThat(crashes).isGreaterThan(2);
    assertThat(lostAnswers).isPositive();
    assertThat(latest.values().stream().flatMap(Optional::stream))
        .containsExactlyInAnyOrderElementsOf(sales.values());
  }

  @Test
  void lambdaIsExactThroughCrashesDuplicatesAndASplit() {
    writeAtRandom(90);
    SplitStream stream = new SplitStream(sandbox);
    LambdaChangeHandler handler =
        new LambdaChangeHandler(
            faulty()
                .withHandler(
                    Sale.class,
                    event -> {
                      if (random.nextInt(40) == 0) {
                        throw new IllegalStateException("a passing fault");
                      }
                    }));
    List<List<Record>> delivered = new ArrayList<>();
    for (List<Record> shard : stream.shards.values()) {
      for (int from = 0; from < shard.size(); from += 6) {
        delivered.add(shard.subList(from, Math.min(shard.size(), from + 6)));
        deliver(handler, stream.arn, delivered.get(delivered.size() - 1));
        deliver(handler, stream.arn, delivered.get(random.nextInt(delivered.size())));
      }
    }

    assertFiguresMatch();
    assertThat(crashes).isGreaterThan(2);
    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(0, 0, 0));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void twoConsumersOfOneGroupLoseNothing() {
    put(1, "north", "1");
    put(2, "north", "2");
    SplitStream stream = new SplitStream(sandbox);
    List<Record> records = SplitStream.recordsOf(sandbox);
    AtomicBoolean raced = new AtomicBoolean();
    Interceptor rival =
        (request, engine) -> {
          if (request instanceof TransactWriteItemsRequest && !raced.getAndSet(true)) {
            db.changeConsumer().handle(stream.arn, records.subList(1, 2));
          }
          return engine.apply(request);
        };

    ShopTable.on(sandbox.client(rival), sandbox.name())
        .changeConsumer()
        .handle(stream.arn, records.subList(0, 1));

    assertFiguresMatch();
  }

  @Test
  void aRebuildMakesUpForLostRecordsAndSurvivesLateOnes() {
    writeAtRandom(25);
    db.changeConsumer()
        .handle(SplitStream.arnOf(sandbox), SplitStream.recordsOf(sandbox).subList(0, 10));
    writeAtRandom(25);

    assertThat(db.changeConsumer().rebuildAggregates().itemsCorrected()).isPositive();
    assertFiguresMatch();

    db.changeConsumer().poller(sandbox.streamsClient(), "late").poll();
    assertFiguresMatch();
  }

  @Test
  void aRebuildMendsDamagedGroups() {
    put(1, "north", "1");
    put(2, "south", "2");
    db.changeConsumer().rebuildAggregates();
    List<Map<String, AttributeValue>> groups =
        sandbox.rows().stream().filter(row -> row.containsKey("_count")).toList();
    Map<String, AttributeValue> wrong = new HashMap<>(groups.get(0));
    wrong.put("_count", AttributeValue.fromN("77"));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(wrong));
    sandbox
        .rawClient()
        .deleteItem(
            delete ->
                delete
                    .tableName(sandbox.name())
                    .key(Map.of("PK", groups.get(1).get("PK"), "SK", groups.get(1).get("SK"))));

    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(0, 2, 0));
    assertFiguresMatch();
  }

  @Test
  void aRebuildDoesNotBringBackAGroupThatCameAndWentMeanwhile() {
    put(1, "north", "1");
    ChangePoller poller = db.changeConsumer().poller(sandbox.streamsClient(), "figures");
    poller.poll();
    AtomicInteger scans = new AtomicInteger();
    Interceptor aroundTheScanOfReceipts =
        (request, engine) -> {
          if (!(request instanceof ScanRequest scan)
              || scan.totalSegments() > 1
              || scans.incrementAndGet() < 2) {
            return engine.apply(request);
          }
          db.sale().put(new Sale(2, "south", BigDecimal.TEN, null, null));
          poller.poll();
          DynamoDbResponse receipts = engine.apply(request);
          db.sale().delete(SaleKey.of(2));
          poller.poll();
          return receipts;
        };

    ShopTable.on(sandbox.client(aroundTheScanOfReceipts), sandbox.name())
        .changeConsumer()
        .rebuildAggregates();

    assertThat(scans).hasValue(2);
    assertFiguresMatch();
  }

  @Test
  void sumsStayExactBeyondDynamoDbsDigits() {
    put(1, "north", "1E+30");
    put(2, "north", "1E-30");
    db.changeConsumer().poller(sandbox.streamsClient(), "figures").poll();

    assertFiguresMatch();
  }

  @Test
  void anExpiredItemStaysCountedWhenItsKeyIsUsedAgain() {
    Instant now = Instant.now();
    db.sale().put(new Sale(1, "north", BigDecimal.ONE, null, now.plusSeconds(600)));
    db.changeConsumer().poller(sandbox.streamsClient(), "figures").poll();
    ShopTable later =
        ShopTable.on(
            sandbox.client(),
            options().withClock(Clock.offset(Clock.systemUTC(), Duration.ofHours(1))));

    later.sale().create(new Sale(1, "north", BigDecimal.TEN, null, null));
    later.changeConsumer().poller(sandbox.streamsClient(), "figures").poll();
    later.changeConsumer().rebuildAggregates();

    assertThat(later.sale().total())
        .contains(new SaleTotal(2, new BigDecimal("11"), new BigDecimal("5.5")));
  }

  @Test
  void aNewStreamMayNumberItsRecordsLower() {
    put(1, "north", "1");
    put(1, "south", "2");
    List<Record> records = SplitStream.recordsOf(sandbox);
    Record renumbered =
        records.get(1).toBuilder()
            .dynamodb(records.get(1).dynamodb().toBuilder().sequenceNumber("100").build())
            .build();

    db.changeConsumer().handle("table/t/stream/old", records.subList(0, 1));
    db.changeConsumer().handle("table/t/stream/new", List.of(renumbered));

    assertFiguresMatch();
  }

  @Test
  void aBatchCostsTwoReadsAndOneTransaction() {
    IntStream.range(0, 10).forEach(id -> put(id, "north", "1"));
    List<Record> records = SplitStream.recordsOf(sandbox);

    assertThat(sandbox.operationsOf(() -> db.changeConsumer().handle("stream", records)))
        .containsExactly("BatchGetItem", "BatchGetItem", "TransactWriteItems");
    assertThat(sandbox.requests(TransactWriteItemsRequest.class).get(0).transactItems())
        .hasSize(10 + 2);
    assertThat(sandbox.operationsOf(() -> db.changeConsumer().handle("stream", records)))
        .containsExactly("BatchGetItem");
  }

  /** As Lambda does: all again after a crash, and from the named record after a failure. */
  private static void deliver(LambdaChangeHandler handler, String arn, List<Record> batch) {
    List<Record> left = batch;
    while (!left.isEmpty()) {
      List<StreamsEventResponse.BatchItemFailure> failures;
      try {
        failures = handler.handle(LambdaJson.event(arn, left)).getBatchItemFailures();
      } catch (Crash crash) {
        continue;
      }
      String from = failures.isEmpty() ? null : failures.get(0).getItemIdentifier();
      left =
          left.stream()
              .dropWhile(record -> !record.dynamodb().sequenceNumber().equals(from))
              .toList();
    }
  }

  /** Crashes before or after some transactions, and loses the answers to others. */
  private ChangeConsumer faulty() {
    Interceptor faults =
        (request, engine) -> {
          int luck = request instanceof TransactWriteItemsRequest ? transactions++ % 5 : 4;
          if (luck > 2) {
            return engine.apply(request);
          }
          if (luck > 0) {
            var unused = engine.apply(request);
          }
          if (luck == 2) {
            lostAnswers++;
            throw SdkClientException.create("connection reset", new IOException());
          }
          crashes++;
          throw new Crash();
        };
    return ShopTable.on(sandbox.client(faults), options().withRetries(10, Duration.ZERO))
        .changeConsumer();
  }

  private TableOptions options() {
    return TableOptions.defaults().withTableName(sandbox.name());
  }

  private void writeAtRandom(int writes) {
    for (int i = 0; i < writes; i++) {
      int id = random.nextInt(12);
      if (random.nextInt(5) == 0) {
        db.sale().delete(SaleKey.of(id));
        sales.remove(id);
      } else {
        String region = random.nextInt(6) == 0 ? null : REGIONS.get(random.nextInt(3));
        BigDecimal amount = BigDecimal.valueOf(random.nextInt(-99, 999) * 10L + 1, 2);
        sales.put(
            id,
            db.sale()
                .put(
                    new Sale(
                        id,
                        region,
                        amount,
                        random.nextBoolean() ? random.nextInt(9) : null,
                        null)));
      }
    }
  }

  private void put(int id, String region, String amount) {
    sales.put(id, db.sale().put(new Sale(id, region, new BigDecimal(amount), null, null)));
  }

  private void assertFiguresMatch() {
    SaleTotal total = db.sale().total().orElseThrow();
    assertThat(total.count()).isEqualTo(sales.size());
    assertThat(total.amountSum()).isEqualByComparingTo(sum(sales.values()));
    for (String region : REGIONS) {
      List<Sale> group =
          sales.values().stream().filter(sale -> region.equals(sale.region())).toList();
      Optional<SalePerRegion> figures = db.sale().perRegion(region);
      assertThat(figures.map(SalePerRegion::count))
          .isEqualTo(Optional.of((long) group.size()).filter(n -> n > 0));
      if (figures.isPresent()) {
        List<Integer> units = group.stream().map(Sale::units).filter(Objects::nonNull).toList();
        assertThat(figures.get().amountSum()).isEqualByComparingTo(sum(group));
        assertThat(figures.get().unitsAverage().map(BigDecimal::doubleValue).orElse(-1.0))
            .isEqualTo(units.stream().mapToInt(unit -> unit).average().orElse(-1));
      }
    }
  }

  private static BigDecimal sum(Collection<Sale> sales) {
    return sales.stream().map(Sale::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
