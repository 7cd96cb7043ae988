package dev.dynaloom.samples.sensors;

import static dev.dynaloom.samples.sensors.SensorsExample.AT_NINE;
import static dev.dynaloom.samples.sensors.SensorsExample.KEPT;
import static dev.dynaloom.samples.sensors.SensorsExample.NINE;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.serialization.events.LambdaEventSerializers;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.samples.demo.Stage;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

class SensorsTest {
  private static final LocalDate DAY = LocalDate.parse("2030-05-01");

  @AutoClose private final Stage stage = new Stage();
  private final Sandbox sandbox = stage.sandbox();
  private final SensorsTable db = new SensorsExample(stage).db;

  @Test
  void readingsAreInNoIndexAndExpireByTtl() {
    DynamoDbClient client = sandbox.rawClient();

    assertThat(client.scan(r -> r.tableName(sandbox.name()).indexName("GSI1")).items())
        .hasSize(3)
        .allMatch(row -> row.get("PK").s().startsWith("_aggregate#"));
    assertThat(
            client
                .describeTimeToLive(r -> r.tableName(sandbox.name()))
                .timeToLiveDescription()
                .timeToLiveStatusAsString())
        .isEqualTo("ENABLED");
    assertThat(
            sandbox.rows().stream()
                .map(row -> row.get("PK").s())
                .filter(key -> key.startsWith("Reading#"))
                .distinct())
        .containsExactlyInAnyOrder("Reading#boiler#2030-05-01", "Reading#boiler#2030-05-02");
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
    db.reading().create(new Reading("cellar", NINE.plusSeconds(600), -3, NINE.plus(KEPT)));
    DynamoDbStreamsClient streams = sandbox.streamsClient();
    ChangePoller poller = db.changeConsumer().poller(streams, "figures");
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
    SensorsTable later = SensorsExample.at(stage, NINE.plus(KEPT).plusSeconds(3599));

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
    later.changeConsumer().rebuildAggregates();

    assertThat(later.reading().hourly("boiler", NINE)).contains(AT_NINE);
  }

  private DynamodbEvent expiryOfTheFirstReading() throws IOException {
    try (InputStream json = getClass().getResourceAsStream("expiry-event.json")) {
      return LambdaEventSerializers.serializerFor(DynamodbEvent.class, getClass().getClassLoader())
          .fromJson(json);
    }
  }
}
