package dev.dynaloom.acceptance.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.sharing.Existing.Memo;
import dev.dynaloom.acceptance.sharing.Existing.Sale;
import dev.dynaloom.acceptance.sharing.Existing.Voucher;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A write is either refused with a reason and changes nothing, or says that it was applied. */
@EngineTest
class RefusedWritesTest {
  private static final SaleKey SALE = SaleKey.of(1);

  private Sandbox sandbox;
  private ExistingTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = ExistingTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void aValueTooLongForItsGroupsKeyIsRefusedByEveryWrite() {
    // Each space takes three bytes of a key.
    String half = " ".repeat(400);
    db.sale().create(new Sale(1, half, "1", 5));
    List<Map<String, AttributeValue>> before = values();

    for (Runnable write :
        List.<Runnable>of(
            () -> db.sale().create(new Sale(2, half, half, 5)),
            () -> db.sale().put(new Sale(1, half, half, 5)),
            () -> db.sale().update(SALE, sale -> sale.till(half)),
            () -> db.sale().update(SALE, sale -> sale.till(" ".repeat(290))),
            () ->
                db.transaction(tx -> tx.sale().update(SALE, sale -> sale.shop(half).till(half))))) {
      assertThatThrownBy(write::run)
          .isInstanceOf(TooLargeException.class)
          .hasMessageContaining("_aggregate#Sale#perTill");
    }

    assertThat(values()).isEqualTo(before);
    assertThat(db.sale().update(SALE, sale -> sale.till(" ".repeat(200))).shop()).isEqualTo(half);
  }

  @Test
  void anOrdinaryChangeOfGroupStillTakesOneRequest() {
    db.sale().create(new Sale(1, "York", "1", 5));

    assertThat(sandbox.operationsOf(() -> db.sale().update(SALE, sale -> sale.till("2"))))
        .containsExactly("UpdateItem");
  }

  @Test
  void aStoredValueThatIsTooLongCanBeChangedAndDeleted() {
    db.sale().create(new Sale(1, "York", "1", 5));
    plant("shop", AttributeValue.fromS(" ".repeat(700)));

    assertThat(db.sale().update(SALE, sale -> sale.addAmount(1).addAmount(1)).amount())
        .isEqualTo(7);
    db.sale().delete(SALE);

    assertThat(values()).isEmpty();
  }

  @Test
  void aFieldNamedLikeAnotherTypesIndexKeyMustFitThatKey() {
    db.memo().create(new Memo(1, 0, "x".repeat(1024)));

    assertThatThrownBy(() -> db.memo().create(new Memo(2, 0, "")))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("title of Memo(id=2)", "index ByOwner");
    assertThatThrownBy(() -> db.memo().update(MemoKey.of(1), memo -> memo.title("x".repeat(1025))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("1025 bytes");
    assertThatThrownBy(() -> db.memo().putDraft(new Memo(1, 1, "")))
        .hasMessageContaining("index ByOwner");
  }

  @Test
  void anUpdateWhoseResultCannotBeReadSaysThatItWasApplied() {
    db.sale().create(new Sale(1, "York", "1", 5));
    plant("till", AttributeValue.fromN("1"));

    assertThatThrownBy(() -> db.sale().update(SALE, sale -> sale.addAmount(1)))
        .isInstanceOfSatisfying(
            UnreadableItemException.class, e -> assertThat(e.wasWritten()).isTrue());
    assertThatThrownBy(() -> db.sale().get(SALE))
        .isInstanceOfSatisfying(
            UnreadableItemException.class, e -> assertThat(e.wasWritten()).isFalse());
    assertThat(values().get(0).get("amount").n()).isEqualTo("6");
  }

  @Test
  void aConditionTooLongForDynamoDbIsJudgedOnTheRow() {
    VoucherKey key = VoucherKey.of("v");
    db.voucher().create(new Voucher("v", 1999, null));

    assertThatThrownBy(() -> db.voucher().delete(key, c -> usesBelow(c, 1999)))
        .isInstanceOf(ConditionFailedException.class);
    db.voucher().delete(key, c -> usesBelow(c, 2000));

    assertThat(values()).isEmpty();
  }

  @Test
  void aConditionNestedBeyondReasonIsRefused() {
    assertThatThrownBy(
            () ->
                db.voucher()
                    .delete(
                        VoucherKey.of("v"),
                        c -> {
                          Condition deep = c.exists();
                          for (int i = 0; i < 2000; i++) {
                            deep = deep.or(c.uses().eq(i)).and(c.exists());
                          }
                          return deep;
                        }))
        .isInstanceOf(TooLargeException.class);
  }

  private static Condition usesBelow(VoucherConditions voucher, int limit) {
    return IntStream.range(0, limit)
        .mapToObj(voucher.uses()::eq)
        .reduce(Condition::or)
        .orElseThrow();
  }

  private void plant(String attribute, AttributeValue value) {
    Map<String, AttributeValue> row = new HashMap<>(values().get(0));
    row.put(attribute, value);
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }

  private List<Map<String, AttributeValue>> values() {
    return sandbox.rows().stream().filter(row -> !row.get("PK").s().startsWith("_")).toList();
  }
}
