package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.Cast;
import dev.dynaloom.acceptance.release02.Cloakroom.Coat;
import dev.dynaloom.acceptance.release02.CloakroomAsyncTable;
import dev.dynaloom.acceptance.release02.CloakroomTable;
import dev.dynaloom.acceptance.release02.CoatKey;
import dev.dynaloom.acceptance.release02.CoatWaiting;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class CloakroomClientTest {
  private static final CoatKey KEY = CoatKey.of(1);

  private static Coat coat(long id) {
    return new Coat(id, 7, false, Instant.EPOCH, 0);
  }

  @Test
  void blocking(TestTable table) {
    CloakroomTable db = CloakroomTable.on(table.client(), table.name());
    db.createTable();
    db.transaction(tx -> tx.coat().create(coat(1)));

    Coat collected =
        db.coat()
            .update(
                KEY,
                coat -> coat.collected(true),
                c ->
                    c.exists()
                        .and(c.id().eq(1L))
                        .and(c.peg().eq(7))
                        .and(c.collected().eq(false))
                        .and(c.leftAt().above(Instant.EPOCH))
                        .and(c.changedAt().above(0L)));
    db.coat().create(coat(2));
    db.changeConsumer().rebuildAggregates();

    assertThat(db.coat().getByPeg(7).map(Coat::id)).contains(2L);
    assertThat(db.coat().onPeg(7).list()).hasSize(2).contains(collected);
    assertThat(db.coat().waiting())
        .contains(new CoatWaiting(1))
        .map(CoatWaiting::count)
        .contains(1L);
  }

  @Test
  void withFutures(TestTable table) {
    CloakroomAsyncTable db = CloakroomAsyncTable.on(table.asyncClient(), table.name());
    db.createTable().join();
    db.coat().create(coat(1)).join();

    db.coat().update(KEY, coat -> coat.peg(8)).join();
    Coat moved = db.coat().update(KEY, coat -> coat.addPeg(1)).join();

    assertThat(db.coat().getByPeg(9).join()).contains(moved);
    assertThat(db.coat().onPeg(9).list().join()).containsExactly(moved);
    assertThat(db.coat().waiting().join()).isEmpty();
  }

  @Test
  void keysAndTables(TestTable table) {
    TableOptions options = Cast.options(table.name());

    assertThat(CoatKey.parse(KEY.partitionKey(), KEY.sortKey()))
        .isEqualTo(CoatKey.of(coat(1)))
        .isEqualTo(new CoatKey(KEY.id()));
    assertThat(
            List.of(
                CloakroomTable.on(table.client()).tableName(),
                CloakroomAsyncTable.on(table.asyncClient()).tableName()))
        .containsOnly("release-cloakroom");
    assertThat(
            List.of(
                CloakroomTable.on(table.client(), options).tableName(),
                CloakroomAsyncTable.on(table.asyncClient(), options).tableName()))
        .containsOnly(table.name());
  }
}
