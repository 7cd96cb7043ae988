package dev.dynaloom.acceptance.release.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.release.Cast;
import dev.dynaloom.acceptance.release02.Gyms.Locker;
import dev.dynaloom.acceptance.release02.GymsAsyncTable;
import dev.dynaloom.acceptance.release02.GymsTable;
import dev.dynaloom.acceptance.release02.LockerKey;
import dev.dynaloom.runtime.ChangeEvent;
import dev.dynaloom.runtime.CrossTenantException;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.TenantItemKey;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class GymsClientTest {
  private static final Locker NORTH = new Locker("north", 1, "n1", false);
  private static final Locker SOUTH = new Locker("south", 1, "s1", false);
  private static final LockerKey KEY = LockerKey.of("north", 1);

  @Test
  void blocking(TestTable table) {
    GymsTable db = GymsTable.on(table.client(), table.name());
    db.createTable();
    db.transaction(tx -> List.of(NORTH, SOUTH).forEach(tx.locker()::create));

    Locker changed =
        db.forTenant("north")
            .locker()
            .update(
                KEY,
                locker -> locker.large(true).code("n2"),
                c ->
                    c.exists()
                        .and(c.gym().eq("north"))
                        .and(c.number().eq(1))
                        .and(c.code().eq("n1"))
                        .and(c.large().eq(false)));

    assertThat(db.locker().getByCode("n2")).contains(changed);
    assertThat(db.eraseTenant("north")).isPositive();
    assertThat(db.eraseTenant("north", TableJobOptions.defaults())).isZero();
    assertThat(db.locker().numbered(1).list()).containsExactly(SOUTH);
  }

  @Test
  void withFutures(TestTable table) {
    GymsAsyncTable db = GymsAsyncTable.on(table.asyncClient(), table.name());
    db.createTable().join();
    db.forTenant("north").locker().create(NORTH).join();
    db.locker().create(SOUTH).join();

    assertThat(db.locker().getByCode("n1").join()).contains(NORTH);
    assertThat(db.eraseTenant("north").join()).isPositive();
    assertThat(db.eraseTenant("north", TableJobOptions.defaults()).join()).isZero();
    assertThat(db.locker().numbered(1).list().join()).containsExactly(SOUTH);
  }

  @Test
  void aChangeAndAKeyNameTheirTenant(TestTable table) {
    TenantItemKey<Locker> key = KEY;
    ChangeEvent<Locker> event =
        new ChangeEvent<>(
            ChangeEvent.Kind.CREATED,
            key,
            Optional.empty(),
            Optional.of(NORTH),
            Instant.EPOCH,
            "1");

    assertThat(event.tenant()).contains(key.storedTenant()).contains("north");
    assertThatThrownBy(
            () -> GymsTable.on(table.client(), table.name()).forTenant("south").locker().get(KEY))
        .isInstanceOf(CrossTenantException.class);
    assertThat(new CrossTenantException("from a mock")).hasMessage("from a mock");
  }

  @Test
  void keysAndTables(TestTable table) {
    TableOptions options = Cast.options(table.name());

    assertThat(LockerKey.parse(KEY.partitionKey(), KEY.sortKey()))
        .isEqualTo(LockerKey.of(NORTH))
        .isEqualTo(new LockerKey(KEY.gym(), KEY.number()));
    assertThat(
            List.of(
                GymsTable.on(table.client()).tableName(),
                GymsAsyncTable.on(table.asyncClient()).tableName()))
        .containsOnly("release-gyms");
    assertThat(
            List.of(
                GymsTable.on(table.client(), options).tableName(),
                GymsAsyncTable.on(table.asyncClient(), options).tableName()))
        .containsOnly(table.name());
  }
}
