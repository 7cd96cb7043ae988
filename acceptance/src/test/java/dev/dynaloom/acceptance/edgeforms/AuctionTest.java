package dev.dynaloom.acceptance.edgeforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.edgeforms.Auction.Buyer;
import dev.dynaloom.acceptance.edgeforms.Auction.Interest;
import dev.dynaloom.acceptance.edgeforms.Auction.Lot;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** One lot and three buyers. */
@EngineTest
abstract class AuctionTest {
  static final LotKey VASE = LotKey.of(1);
  static final Lot AS_CREATED = new Lot(1, "Vase", "", null, "hall");

  Sandbox sandbox;
  AuctionTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = with((request, engine) -> engine.apply(request));
    db.createTable();
    db.lot().create(AS_CREATED);
    db.buyer().putAll(List.of(new Buyer(1), new Buyer(2), new Buyer(3)));
  }

  AuctionTable with(Interceptor interceptor) {
    return AuctionTable.on(sandbox.client(interceptor), options());
  }

  TableOptions options() {
    return TableOptions.defaults().withTableName(sandbox.name()).withRetries(3, Duration.ZERO);
  }

  /** Runs the rival before the first few plain updates, which here are those of the lot. */
  AuctionTable overtaken(int times, Runnable rival) {
    AtomicInteger left = new AtomicInteger(times);
    return with(
        (request, engine) -> {
          if (request instanceof UpdateItemRequest && left.getAndDecrement() > 0) {
            rival.run();
          }
          return engine.apply(request);
        });
  }

  void want(long lot, long buyer, String label, String note) {
    db.interest().link(new Interest(lot, buyer, label, note, "", "", null, ""));
  }

  /** Sets an attribute as other code would. */
  void plant(ItemKey<?> key, String attribute, AttributeValue value) {
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(Map.of("PK", fromS(key.partitionKey()), "SK", fromS(key.sortKey())))
                    .updateExpression("SET #a = :v")
                    .expressionAttributeNames(Map.of("#a", attribute))
                    .expressionAttributeValues(Map.of(":v", value)));
  }

  void assertRefused(Class<? extends RuntimeException> type, String reason, Runnable call) {
    List<Map<String, AttributeValue>> before = sandbox.rows();

    assertThatThrownBy(call::run).isInstanceOf(type).hasMessageContaining(reason);

    assertThat(sandbox.rows()).containsExactlyInAnyOrderElementsOf(before);
  }

  void assertClean() {
    assertThat(db.audit().findings()).isEmpty();
  }
}
