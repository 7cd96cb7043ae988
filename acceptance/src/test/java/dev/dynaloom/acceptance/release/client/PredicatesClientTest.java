package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.FestivalAsyncTable;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@DynamoDbTest
class PredicatesClientTest {
  @Test
  void theCatalogueListsWhatTheTableHolds(TestTable table) {
    FestivalTable db = FestivalTable.on(table.client(), table.name());
    db.createTable();
    List<String> all = db.predicates();
    assertThat(all).isSorted().hasSizeGreaterThan(1);

    Map<String, AttributeValue> row =
        table.client().scan(scan -> scan.tableName(table.name())).items().stream()
            .filter(item -> item.containsKey("_name") && item.get("_name").s().equals(all.get(0)))
            .findFirst()
            .orElseThrow();
    table
        .client()
        .deleteItem(
            delete ->
                delete
                    .tableName(table.name())
                    .key(Map.of("PK", row.get("PK"), "SK", row.get("SK"))));

    assertThat(FestivalAsyncTable.on(table.asyncClient(), table.name()).predicates().join())
        .isEqualTo(all.subList(1, all.size()));
  }
}
