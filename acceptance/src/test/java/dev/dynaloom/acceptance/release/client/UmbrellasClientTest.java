package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.Cast;
import dev.dynaloom.acceptance.release02.UmbrellaKey;
import dev.dynaloom.acceptance.release02.Umbrellas.Umbrella;
import dev.dynaloom.acceptance.release02.UmbrellasAsyncTable;
import dev.dynaloom.acceptance.release02.UmbrellasTable;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class UmbrellasClientTest {
  private static final UmbrellaKey KEY = UmbrellaKey.of("a1");

  private static Umbrella umbrella() {
    Umbrella umbrella = new Umbrella();
    umbrella.setCode("a1");
    return umbrella;
  }

  @Test
  void aBeanKeepsItsOwnKeyAndVersions(TestTable table) {
    UmbrellasTable db = UmbrellasTable.on(table.client(), table.name());
    db.createTable();
    db.transaction(tx -> tx.umbrella().create(umbrella()));
    UmbrellasAsyncTable async = UmbrellasAsyncTable.on(table.asyncClient(), table.name());

    byte[] tag = {0, -1};

    Umbrella tagged = async.umbrella().update(KEY, each -> each.tag(tag)).join();
    Umbrella plain = db.umbrella().update(KEY, each -> each.removeTag(), c -> c.tag().eq(tag));
    db.umbrella().delete(KEY, c -> c.exists().and(c.code().eq("a1")).and(c.version().eq(6L)));

    assertThat(tagged.getTag()).isEqualTo(tag);
    assertThat(plain.getVersion()).isEqualTo(6);
    assertThat(db.umbrella().get(KEY)).isEmpty();
  }

  @Test
  void keysAndTables(TestTable table) {
    TableOptions options = Cast.options(table.name());

    assertThat(UmbrellaKey.parse(KEY.partitionKey(), KEY.sortKey()))
        .isEqualTo(UmbrellaKey.of(umbrella()))
        .isEqualTo(new UmbrellaKey(KEY.code()));
    assertThat(
            List.of(
                UmbrellasTable.on(table.client()).tableName(),
                UmbrellasAsyncTable.on(table.asyncClient()).tableName()))
        .containsOnly("release-umbrellas");
    assertThat(
            List.of(
                UmbrellasTable.on(table.client(), options).tableName(),
                UmbrellasAsyncTable.on(table.asyncClient(), options).tableName()))
        .containsOnly(table.name());
  }
}
