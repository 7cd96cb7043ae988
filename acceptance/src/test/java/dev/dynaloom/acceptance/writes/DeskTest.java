package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A fresh desk table for each test, on a clock that the test can set. */
@EngineTest
abstract class DeskTest {
  static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
  static final AgentKey ANN = AgentKey.of(1);
  static final AgentKey BOB = AgentKey.of(2);

  Sandbox sandbox;
  DeskTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = at(NOW);
    db.createTable();
  }

  DeskTable at(Instant now) {
    return DeskTable.on(sandbox.client(), options().withClock(Clock.fixed(now, ZoneOffset.UTC)));
  }

  TableOptions options() {
    return TableOptions.defaults().withTableName(sandbox.name()).withRetries(10, Duration.ZERO);
  }

  void assertClean() {
    assertThat(db.audit().findings()).isEmpty();
  }

  /** Sets an attribute as another program would. */
  void plant(ItemKey<?> key, String attribute, AttributeValue value) {
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(keyOf(key))
                    .updateExpression("SET #a = :v")
                    .expressionAttributeNames(Map.of("#a", attribute))
                    .expressionAttributeValues(Map.of(":v", value)));
  }

  Map<String, AttributeValue> row(ItemKey<?> key) {
    return sandbox.rawClient().getItem(get -> get.tableName(sandbox.name()).key(keyOf(key))).item();
  }

  static Agent agent(long id) {
    return agent(id, null);
  }

  static Agent agent(long id, String email) {
    return new Agent(id, "Agent " + id, email, 0, Set.of(), List.of());
  }

  static Ticket ticket(long id, Status status) {
    return new Ticket(id, "acme", "billing", status, NOW.plusSeconds(id), null);
  }

  static Team team(String id) {
    return new Team(id, "Leeds", "Team " + id, null);
  }

  private static Map<String, AttributeValue> keyOf(ItemKey<?> key) {
    return Map.of(
        "PK", AttributeValue.fromS(key.partitionKey()), "SK", AttributeValue.fromS(key.sortKey()));
  }
}
