package dev.dynaloom.acceptance.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.sharing.Existing.Login;
import dev.dynaloom.acceptance.sharing.Existing.Voucher;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** DynamoDB never removes a row whose expiry is no number or is five years old. */
@EngineTest
class SharedExpiryTest {
  private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
  private static final LoginKey LOGIN = LoginKey.of("t");

  private Sandbox sandbox;
  private ExistingTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db =
        ExistingTable.on(
            sandbox.client(),
            TableOptions.defaults()
                .withTableName(sandbox.name())
                .withClock(Clock.fixed(NOW, ZoneOffset.UTC)));
    db.createTable();
  }

  static Stream<AttributeValue> ignored() {
    return Stream.of(fromN("0"), fromN("-1"), fromN(daysAgo(1830)), fromS(daysAgo(1)));
  }

  @ParameterizedTest
  @MethodSource("ignored")
  void aRowWithHandMadeKeysLivesOn(AttributeValue expiry) {
    db.login().create(new Login("t", "phone", 0, null));
    giveEveryRow(expiry);

    assertThat(db.login().get(LOGIN)).isPresent();
    assertThat(db.login().getByDevice("phone")).isPresent();
    assertThat(db.login().update(LOGIN, login -> login.addHits(1)).hits()).isEqualTo(1);
    assertThatThrownBy(() -> db.login().create(new Login("t", "tablet", 0, null)))
        .isInstanceOf(AlreadyExistsException.class);
    assertThatThrownBy(() -> db.login().create(new Login("u", "phone", 0, null)))
        .isInstanceOf(UniqueViolationException.class);
    assertThat(sandbox.rows())
        .anySatisfy(row -> assertThat(row).containsEntry("expires", expiry).containsKey("hits"));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aPutKeepsNothingOfAnExpiredValue() {
    db.voucher().create(new Existing.Voucher("v", 1, NOW.minusSeconds(1)));
    Map<String, AttributeValue> expired = new HashMap<>(sandbox.rows().get(0));
    expired.put("redeemedBy", fromS("ann"));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(expired));

    db.voucher().put(new Existing.Voucher("v", 0, null));

    assertThat(sandbox.rows().get(0))
        .containsEntry("uses", fromN("0"))
        .doesNotContainKey("redeemedBy");
  }

  @Test
  void aRowThatNeverExpiresLeavesItsAggregateWhenItIsDeleted() {
    db.login().create(new Login("t", "phone", 0, Instant.EPOCH));
    ChangePoller poller = db.changeConsumer().poller(sandbox.streamsClient(), "p");
    poller.poll();
    assertThat(db.login().perDevice("phone").orElseThrow().count()).isEqualTo(1);

    db.login().delete(LOGIN);
    poller.poll();

    assertThat(db.login().perDevice("phone")).isEmpty();
  }

  @Test
  void aRowWithHandMadeKeysExpiresAtATimeThatDynamoDbActsOn() {
    db.login().create(new Login("t", "phone", 0, null));
    giveEveryRow(fromN(daysAgo(1820)));

    assertThat(db.login().get(LOGIN)).isEmpty();
    assertThat(sandbox.operationsOf(() -> db.login().create(new Login("u", "phone", 0, null))))
        .containsExactly("TransactWriteItems");
  }

  @ParameterizedTest
  @MethodSource("ignored")
  void aValueWithDerivedKeysStaysExpiredForReadsAndWritesAlike(AttributeValue expiry) {
    db.voucher().create(new Voucher("v", 0, null));
    giveEveryRow(expiry);

    assertThat(db.voucher().get(VoucherKey.of("v"))).isEmpty();
    assertThatThrownBy(() -> db.voucher().update(VoucherKey.of("v"), voucher -> voucher.addUses(1)))
        .isInstanceOf(NotFoundException.class);
    db.voucher().create(new Voucher("v", 5, null));
    assertThat(db.voucher().get(VoucherKey.of("v"))).contains(new Voucher("v", 5, null));
  }

  /** A guard repeats only an expiry that is a number. */
  private void giveEveryRow(AttributeValue expiry) {
    for (Map<String, AttributeValue> row : sandbox.rows()) {
      Map<String, AttributeValue> changed = new HashMap<>(row);
      if (expiry.n() != null || row.containsKey("_rev")) {
        changed.put("expires", expiry);
      }
      sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(changed));
    }
  }

  private static String daysAgo(int days) {
    return Long.toString(NOW.minus(Duration.ofDays(days)).getEpochSecond());
  }
}
