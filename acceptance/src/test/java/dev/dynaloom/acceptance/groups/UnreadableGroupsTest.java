package dev.dynaloom.acceptance.groups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class UnreadableGroupsTest {
  @Test
  void aDamagedGroupIsSkipped(Sandbox sandbox) {
    List<UnreadableItemException> heard = new CopyOnWriteArrayList<>();
    TakingsTable db =
        TakingsTable.on(
            sandbox.client(),
            TableOptions.defaults()
                .withTableName(sandbox.name())
                .withUnreadableHandler(heard::add));
    db.createTable();
    db.sale().create(new Sale(1, "Hull", 7, Instant.EPOCH, BigDecimal.TEN));
    db.sale().create(new Sale(2, "Bath", 7, Instant.EPOCH, BigDecimal.ONE));
    db.changeConsumer().rebuildAggregates();
    for (Map<String, AttributeValue> row : sandbox.rows()) {
      if (AttributeValue.fromN("10").equals(row.get("_sum.price"))) {
        Map<String, AttributeValue> damaged = new HashMap<>(row);
        damaged.put("_count", AttributeValue.fromS("many"));
        sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(damaged));
      }
    }

    assertThat(db.sale().best(YearMonth.of(1970, 1)).first()).map(SaleBest::shop).contains("Bath");
    assertThat(heard).hasSize(1);
  }
}
