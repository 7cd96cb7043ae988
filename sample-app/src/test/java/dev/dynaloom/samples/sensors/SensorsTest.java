package dev.dynaloom.samples.sensors;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.serialization.events.LambdaEventSerializers;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

@EngineTest
class SensorsTest {
  private static final Instant NINE = Instant.parse("2030-05-01T09:00:00Z");
  private static final LocalDate DAY = LocalDate.parse("2030-05-01");
  private static final Duration KEPT = Duration.ofDays(7);
  private static final ReadingHourly AT_NINE =
      new ReadingHourly(3, new BigDecimal("60.3"), new BigDecimal("20.1"), 18.5, 21.7);

  private Sandbox sandbox;
  private SensorsTable db;

  @BeforeEach
  void storeReadings(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = at(NINE);
    db.createTable();
    record("boiler", 0, 20.1);
    record("boiler", 20, 18.5);
    record("boiler", 59, 21.7);
    record("boiler", 60, 99);
    record("boiler", 24 * 60, 5);
    record("cellar", 10, -3);
  }

  @Test
  void needsNoIndexAndExpiresByTtl() {
    DynamoDbClient client = sandbox.rawClient();

    assertThat(
            client.describeTable(r -> r.tableName(sandbox.name())).table().globalSecondaryIndexes())
        .isEmpty();
    assertThat(
            client
                .describeTimeToLive(r -> r.tableName(sandbox.name()))
                .timeToLiveDescription()
                .timeToLiveStatusAsString())
        .isEqualTo("ENABLED");
    assertThat(sandbox.rows().stream().map(row -> row.get("PK")).distinct()).hasSize(3);
  }

  @Test
  void readsADayWithOneQuery() {
    sandbox.forgetRequests();

    List<Reading> readings = db.reading().onDay("boiler", DAY).at(KeyRange.above(NINE)).list();

    assertThat(readings).extracting(Reading::value).containsExactly(18.5, 21.7, 99.0);
    assertThat(sandbox.operations()).containsExactly("Query");
  }

  @Test
  void readsAnHoursFiguresWithOneGet() {
    DynamoDbStreamsClient streams = sandbox.streamsClient();
    ChangePoller poller = db.changes().poller(streams, "figures");
    poller.poll();
    sandbox.forgetRequests();

    ReadingHourly figures = db.reading().hourly("boiler", NINE).orElseThrow();

    assertThat(figures).isEqualTo(AT_NINE);
    assertThat(sandbox.operations()).containsExactly("GetItem");
    assertThat(db.reading().hourly("cellar", NINE.plusSeconds(1800)).orElseThrow().valueMax())
        .isEqualTo(-3);
    assertThat(db.reading().hourly("attic", NINE)).isEmpty();
  }

  @Test
  void expiryHidesReadingsAndLeavesTheFigures() throws IOException {
    db.changes().poller(sandbox.streamsClient(), "figures").poll();
    SensorsTable later = at(NINE.plus(KEPT).plusSeconds(3599));

    assertThat(later.reading().onDay("boiler", DAY).count()).isEqualTo(1);

    ReadingKey key = ReadingKey.of("boiler", NINE);
    sandbox
        .rawClient()
        .deleteItem(
            r ->
                r.tableName(sandbox.name())
                    .key(
                        Map.of(
                            "PK",
                            AttributeValue.fromS(key.partitionKey()),
                            "SK",
                            AttributeValue.fromS(key.sortKey()))));
    assertThat(
            new HourlyFigures(later)
                .handleRequest(expiryOfTheFirstReading())
                .getBatchItemFailures())
        .isEmpty();
    later.changes().rebuildAggregates();

    assertThat(later.reading().hourly("boiler", NINE)).contains(AT_NINE);
  }

  private DynamodbEvent expiryOfTheFirstReading() throws IOException {
    try (InputStream json = getClass().getResourceAsStream("expiry-event.json")) {
      return LambdaEventSerializers.serializerFor(DynamodbEvent.class, getClass().getClassLoader())
          .fromJson(json);
    }
  }

  private void record(String sensor, int minutes, double value) {
    Instant at = NINE.plus(Duration.ofMinutes(minutes));
    db.reading().create(new Reading(sensor, at, value, at.plus(KEPT)));
  }

  private SensorsTable at(Instant now) {
    return SensorsTable.on(
        sandbox.client(),
        TableOptions.defaults()
            .withTableName(sandbox.name())
            .withClock(Clock.fixed(now, ZoneOffset.UTC)));
  }
}
