package dev.dynaloom.acceptance.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromB;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;

/** Both libraries write beans with keys of several types, and find each other's. */
@EngineTest
class EnhancedKeysTest {
  private static final TableSchema<Measurement> SCHEMA = TableSchema.fromBean(Measurement.class);
  private static final Instant NOON = Instant.parse("2025-03-01T12:00:00.250Z");
  private static final SdkBytes SENSOR = SdkBytes.fromByteArray(new byte[] {-1, 2});

  private final Random random = new Random(Long.getLong("enhanced.seed", 1));
  private Sandbox sandbox;
  private MeasurementsTable db;
  private DynamoDbTable<Measurement> enhanced;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = MeasurementsTable.on(sandbox.client(), sandbox.name());
    enhanced =
        DynamoDbEnhancedClient.builder()
            .dynamoDbClient(sandbox.rawClient())
            .build()
            .table(sandbox.name(), SCHEMA);
    enhanced.createTable();
    sandbox.awaitActive();
  }

  @OnBothEngines
  void eachFindsTheOthersRowsByKeyAndByRange() {
    assertThat(db.verify()).isEmpty();
    Map<MeasurementKey, Measurement> stored = new HashMap<>();
    for (int i = 0; i < 30; i++) {
      Measurement bean = new RandomBeans(random).bean(Measurement.class, "Sensor", "At");
      bean.setSite("north");
      stored.put(MeasurementKey.of(bean), bean);
      if (i % 2 == 0) {
        enhanced.putItem(bean);
        assertThat(db.measurement().get(MeasurementKey.of(bean)).orElseThrow())
            .usingRecursiveComparison()
            .isEqualTo(bean);
      } else {
        db.measurement().put(bean);
        assertThat(enhanced.getItem(bean)).usingRecursiveComparison().isEqualTo(bean);
      }
    }
    assertThat(sandbox.rows()).hasSameSizeAs(stored.keySet());
    assertThat(db.audit().findings()).isEmpty();

    Collection<Measurement> all = stored.values();
    checkRanges(
        all.stream().filter(bean -> bean.getSensor().equals(SENSOR)).toList(),
        Measurement::getAt,
        range -> db.measurement().ofSensor(SENSOR).at(range));
    checkRanges(
        all, Measurement::getLevel, range -> db.measurement().byLevel("north").level(range));
    checkRanges(all, Measurement::getDay, range -> db.measurement().byDay("north").day(range));
    checkRanges(
        all, Measurement::getLocal, range -> db.measurement().byLocal("north").local(range));
    checkRanges(
        all, Measurement::getLength, range -> db.measurement().byLength("north").length(range));
    checkRanges(all, Measurement::getDue, range -> db.measurement().byDue("north").due(range));
  }

  @Test
  void theEndsOfTimeAreBoundsButNoSortKeys() {
    Measurement bean = measurement();
    bean.setDay(LocalDate.of(2025, 3, 1));
    db.measurement().create(bean);

    assertThat(
            db.measurement().ofSensor(SENSOR).at(KeyRange.between(Instant.MIN, Instant.MAX)).list())
        .hasSize(1);
    assertThat(db.measurement().byDay("north").day(KeyRange.below(LocalDate.MAX)).list())
        .hasSize(1);
    assertThat(db.measurement().byDay("north").day(KeyRange.atLeast(LocalDate.MAX)).list())
        .isEmpty();

    bean.setDay(LocalDate.MAX);
    assertThatThrownBy(() -> db.measurement().put(bean))
        .hasMessageContaining("day +999999999-12-31 is part of a sort key");
    assertThatThrownBy(
            () ->
                db.measurement()
                    .update(MeasurementKey.of(bean), u -> u.site("north").day(LocalDate.MAX)))
        .hasMessageContaining("years 0 to 9999");
    enhanced.putItem(bean);
    assertThat(db.audit().findings())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("years 0 to 9999");
    assertThat(db.measurement().update(MeasurementKey.of(bean), u -> u.removeDay()).getDay())
        .isNull();
  }

  @Test
  void aBinaryKeyIsMeasuredInBytes() {
    Measurement bean = measurement();
    bean.setSensor(SdkBytes.fromByteArray(new byte[2049]));
    assertThatThrownBy(() -> db.measurement().get(MeasurementKey.of(bean)))
        .hasMessageContaining("would be 2049 bytes");

    bean.setSensor(SdkBytes.fromByteArray(new byte[1100]));
    db.measurement().create(bean);
    assertThat(enhanced.getItem(bean).getSite()).isEqualTo("north");
  }

  @Test
  void aScanComparesWhatIsRead() {
    sandbox
        .rawClient()
        .putItem(
            put ->
                put.tableName(sandbox.name())
                    .item(
                        Map.of(
                            "sensor",
                            fromB(SENSOR),
                            "at",
                            fromS("2025-02-28T23:00:00-05:00"),
                            "valid",
                            fromN("1"))));

    assertThat(db.measurement().checked(true, LocalDate.of(2025, 3, 1)).list()).hasSize(1);
    assertThat(db.measurement().checked(true, LocalDate.of(2025, 2, 28)).list()).isEmpty();
    assertThat(db.measurement().checked(false, LocalDate.of(2025, 3, 1)).list()).isEmpty();
  }

  @Test
  void aBinaryKeyHoldsTheTokenOfATransaction() {
    db.transaction("once", tx -> tx.measurement().create(measurement()));
    db.transaction("once", tx -> tx.measurement().create(measurement()));
    assertThat(sandbox.rows()).hasSize(2);
    assertThat(db.audit().findings()).isEmpty();

    MeasurementsTable.on(
            sandbox.client(),
            TableOptions.defaults()
                .withTableName(sandbox.name())
                .withClock(Clock.offset(Clock.systemUTC(), Duration.ofDays(2))))
        .repair();

    assertThat(sandbox.rows()).singleElement().matches(row -> row.containsKey("site"));
  }

  private static Measurement measurement() {
    Measurement bean = new Measurement();
    bean.setSensor(SENSOR);
    bean.setAt(NOON);
    bean.setSite("north");
    return bean;
  }

  private <V extends Comparable<? super V>> void checkRanges(
      Collection<Measurement> all,
      Function<Measurement, V> field,
      Function<KeyRange<V>, QueryResults<Measurement>> query) {
    List<V> values = all.stream().map(field).filter(Objects::nonNull).sorted().toList();
    V low = values.get(random.nextInt(values.size() / 2));
    V high = values.get(values.size() / 2 + random.nextInt(values.size() / 2));
    Map<KeyRange<V>, Predicate<V>> ranges = new LinkedHashMap<>();
    ranges.put(KeyRange.above(low), value -> value.compareTo(low) > 0);
    ranges.put(KeyRange.atLeast(high), value -> value.compareTo(high) >= 0);
    ranges.put(KeyRange.below(high), value -> value.compareTo(high) < 0);
    ranges.put(KeyRange.atMost(low), value -> value.compareTo(low) <= 0);
    ranges.put(
        KeyRange.between(low, high),
        value -> value.compareTo(low) >= 0 && value.compareTo(high) <= 0);
    ranges.forEach(
        (range, test) -> {
          List<Measurement> found = new ArrayList<>();
          String cursor = null;
          do {
            ResultPage<Measurement> page = query.apply(range).page(9, cursor);
            found.addAll(page.items());
            cursor = page.cursor().orElse(null);
          } while (cursor != null);
          assertThat(found.stream().map(field))
              .as("%s", range)
              .containsExactlyInAnyOrderElementsOf(values.stream().filter(test).toList());
        });
  }
}
