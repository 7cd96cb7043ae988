package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.Cast;
import dev.dynaloom.acceptance.release02.Hostel.Lodger;
import dev.dynaloom.acceptance.release02.HostelAsyncTable;
import dev.dynaloom.acceptance.release02.HostelTable;
import dev.dynaloom.acceptance.release02.LodgerKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class HostelClientTest {
  @Test
  void anOverlappingTypeIsUsedLikeAnyOther(TestTable table) {
    TableOptions options = Cast.options(table.name());
    HostelTable db = HostelTable.on(table.client(), table.name());
    Lodger ada = new Lodger("ada");
    LodgerKey key = LodgerKey.of("ada");
    db.createTable();

    db.transaction(tx -> tx.lodger().putIf(ada, c -> c.exists().negate().or(c.id().eq("ada"))));

    assertThat(HostelAsyncTable.on(table.asyncClient(), table.name()).lodger().get(key).join())
        .contains(ada);
    assertThat(db.lodger().get(key)).contains(ada);
    assertThat(LodgerKey.parse(key.partitionKey(), key.sortKey()))
        .isEqualTo(LodgerKey.of(ada))
        .isEqualTo(new LodgerKey(key.id()));
    assertThat(
            List.of(
                HostelTable.on(table.client()).tableName(),
                HostelAsyncTable.on(table.asyncClient()).tableName()))
        .containsOnly("release-hostel");
    assertThat(
            List.of(
                HostelTable.on(table.client(), options).tableName(),
                HostelAsyncTable.on(table.asyncClient(), options).tableName()))
        .containsOnly(table.name());
  }
}
