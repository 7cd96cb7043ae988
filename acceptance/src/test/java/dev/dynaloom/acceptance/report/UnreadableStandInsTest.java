package dev.dynaloom.acceptance.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.report.Reshaped.Heading;
import dev.dynaloom.acceptance.report.Reshaped.Sheet;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A pattern that still answers from its old keys fetches main rows, which may be unreadable too.
 */
@EngineTest
class UnreadableStandInsTest {
  @Test
  void aFetchedRowThatCannotBeReadIsSkipped(Sandbox sandbox) {
    List<UnreadableItemException> heard = new CopyOnWriteArrayList<>();
    ReshapedTable filler = ReshapedTable.on(sandbox.rawClient(), sandbox.name());
    filler.createTable();
    filler.sheet().putAll(List.of(sheet(1), sheet(2)));
    sandbox
        .rawClient()
        .deleteItem(
            delete -> delete.tableName(sandbox.name()).key(key("_backfill#complete", "_backfill")));
    SheetKey first = SheetKey.of(1);
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(key(first.partitionKey(), first.sortKey()))
                    .updateExpression("REMOVE body"));
    var sheets =
        ReshapedTable.on(
                sandbox.client(),
                TableOptions.defaults()
                    .withTableName(sandbox.name())
                    .withUnreadableHandler(heard::add))
            .sheet();

    assertThat(sheets.ofTopic("maps").page(1, null).items())
        .extracting(Heading::id)
        .containsExactly(2L);
    assertThat(sheets.inTray("in").page(1, null).items())
        .extracting(Heading::id)
        .containsExactly(2L);
    assertThat(sheets.inTray("in").count()).isEqualTo(1);
    assertThat(heard).hasSize(3).allMatch(failure -> failure.getMessage().contains("body"));
    assertThat(sandbox.operations()).contains("BatchGetItem");
  }

  private static Sheet sheet(long id) {
    return new Sheet(id, "maps", "in", "Coast", "Cliffs", 3, 1234);
  }

  private static Map<String, AttributeValue> key(String partition, String sort) {
    return Map.of("PK", AttributeValue.fromS(partition), "SK", AttributeValue.fromS(sort));
  }
}
