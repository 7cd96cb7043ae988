package dev.dynaloom.acceptance.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

@EngineTest
class ExpiredHistoryTest {
  private static final Instant NOW = Instant.parse("2100-01-01T00:00:00Z");
  private static final PermitKey KEY = PermitKey.of("p");

  @Test
  void anOlderVersionNeverStandsInForAnExpiredLastOne(Sandbox sandbox) {
    BoundsTable db = at(sandbox, NOW);
    BoundsTable later = at(sandbox, NOW.plusSeconds(3600));
    db.createTable();
    db.permit().create(new Permit("p", 0, null));
    db.permit().update(KEY, permit -> permit.until(NOW.plusSeconds(60)));

    assertThat(db.permit().newest(KEY).map(HistoryEntry::version)).contains(2L);
    assertThat(later.permit().newest(KEY)).isEmpty();

    removeAsDynamoDbWould(sandbox);
    assertThat(later.permit().version(KEY, 1)).isPresent();
    assertThat(later.permit().newest(KEY)).isEmpty();
  }

  @Test
  void aRoleThatMayReadOnlyTheHistoryStillGetsItsNewestEntry(Sandbox sandbox) {
    BoundsTable db = at(sandbox, NOW);
    db.createTable();
    db.permit().create(new Permit("p", 0, null));
    Interceptor denyingGets =
        Faults.failing(
            GetItemRequest.class::isInstance,
            request -> DynamoDbException.builder().statusCode(403).build());

    BoundsTable reader = BoundsTable.on(sandbox.client(denyingGets), Faults.options(sandbox));

    assertThat(reader.permit().newest(KEY).map(HistoryEntry::version)).contains(1L);
  }

  private static void removeAsDynamoDbWould(Sandbox sandbox) {
    for (Map<String, AttributeValue> row : sandbox.rows()) {
      if (row.get("version").n().equals("2")) {
        sandbox
            .rawClient()
            .deleteItem(
                delete ->
                    delete
                        .tableName(sandbox.name())
                        .key(Map.of("PK", row.get("PK"), "SK", row.get("SK"))));
      }
    }
  }

  private static BoundsTable at(Sandbox sandbox, Instant now) {
    return BoundsTable.on(
        sandbox.client(),
        TableOptions.defaults()
            .withTableName(sandbox.name())
            .withClock(Clock.fixed(now, ZoneOffset.UTC)));
  }
}
