package dev.dynaloom.acceptance.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromB;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.runtime.ChangeFailedException;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.LambdaChangeHandler;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UnreadableItemException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Stored rows that no retry could count, as older code or another program leaves them. */
@EngineTest
class UncountableValuesTest {
  private static final String TOO_LONG = "x".repeat(2100);

  private Sandbox sandbox;
  private ShopTable db;
  private ChangePoller poller;

  @BeforeEach
  void countTwoSales(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = ShopTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    poller = db.changeConsumer().poller(sandbox.streamsClient(), "figures");
    sell(1, "1");
    sell(2, "10");
    poller.poll();
  }

  @Test
  void aValueTooLongForOneGroupsKeyIsLeftOutOfThatAggregateUntilItChanges() {
    editSale("region", fromS(TOO_LONG));
    sell(3, "100");
    poller.poll();
    assertSums("110", "111");
    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(0, 0, 0));
    assertThatThrownBy(() -> db.sale().perRegion(TOO_LONG)).isInstanceOf(TooLargeException.class);

    editSale("amount", fromN("2"));
    poller.poll();
    assertSums("110", "112");

    editSale("region", fromS("north"));
    poller.poll();
    assertSums("112", "112");

    editSale("region", fromS(TOO_LONG));
    db.sale().delete(SaleKey.of(1));
    poller.poll();
    assertSums("110", "110");
  }

  @Test
  void lambdaAndItsHandlersGetPastItAlsoOnAReplay() {
    editSale("region", fromS(TOO_LONG));
    sell(3, "100");
    List<String> regions = new ArrayList<>();
    LambdaChangeHandler handler =
        new LambdaChangeHandler(
            db.changeConsumer()
                .withHandler(Sale.class, event -> regions.add(event.value().region())));

    for (int pass = 0; pass < 2; pass++) {
      assertThat(
              handler
                  .handle(
                      LambdaJson.event(SplitStream.arnOf(sandbox), SplitStream.recordsOf(sandbox)))
                  .getBatchItemFailures())
          .isEmpty();
      assertSums("110", "111");
    }
    assertThat(regions).contains(TOO_LONG);
  }

  @Test
  void aRebuildGetsPastIt() {
    editSale("region", fromS(TOO_LONG));

    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(1, 0, 0));

    assertSums("10", "11");
  }

  @Test
  void anAttributeOfTheWrongTypeIsLeftOut() {
    for (AttributeValue amount :
        List.of(
            fromS("many"),
            fromS("1E+999999999"),
            fromL(List.of()),
            fromB(SdkBytes.fromByteArray(new byte[] {0x12})))) {
      editSale("amount", amount);
      poller.poll();
      assertSums("10", "10");
      editSale("amount", fromN("1"));
      poller.poll();
      assertSums("11", "11");
    }

    editSale("region", fromL(List.of()));
    poller.poll();
    assertSums("10", "11");
    assertThat(db.sale().perRegion("")).isEmpty();
  }

  @Test
  void aSumMayLeaveDynamoDbsRangeAndComeBack() {
    sell(3, "9E+125");
    sell(4, "9E+125");
    poller.poll();
    String huge = new BigDecimal("18E+125").add(new BigDecimal(11)).toPlainString();
    assertSums(huge, huge);

    db.sale().delete(SaleKey.of(3));
    db.sale().delete(SaleKey.of(4));
    poller.poll();
    assertSums("11", "11");
  }

  @Test
  void anExpiryBeyondALongIsNotTakenForThePast() {
    String ttl =
        sandbox
            .rawClient()
            .describeTimeToLive(table -> table.tableName(sandbox.name()))
            .timeToLiveDescription()
            .attributeName();
    editSale(ttl, fromN("1E+70"));
    editSale("amount", fromN("2"));

    poller.poll();

    assertSums("12", "12");
  }

  @Test
  void aSymmetricLinkWhoseEndsCannotBeReadStopsNothing() {
    db.clerk().putAll(List.of(new Clerk(1, "a", Map.of()), new Clerk(2, "b", Map.of())));
    db.teamwork().link(new Teamwork(1, 2, "late"));
    edit(row -> row.get("SK").s().startsWith("Pred#"), "clerk", fromS("no number"));
    sell(3, "100");

    poller.poll();

    assertSums("111", "111");
    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(0, 0, 0));
  }

  @Test
  void aDamagedGroupOrReceiptNamesTheRebuildWhichMendsIt() {
    int amount = 1;
    for (String attribute : List.of("_count", "_shares")) {
      edit(row -> row.containsKey(attribute), attribute, fromS("damaged"));
      sell(1, "" + ++amount);

      assertThatThrownBy(poller::poll)
          .isInstanceOf(ChangeFailedException.class)
          .hasMessageContaining("rebuildAggregates()");
      db.changeConsumer().rebuildAggregates();
      poller.poll();

      assertSums("1" + amount, "1" + amount);
    }
    edit(row -> row.containsKey("_count"), "_sum.amount", fromL(List.of()));
    assertThatThrownBy(() -> db.sale().total()).isInstanceOf(UnreadableItemException.class);
    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(0, 2, 0));
  }

  private void sell(int id, String amount) {
    db.sale().put(new Sale(id, "north", new BigDecimal(amount), null, null));
  }

  private void editSale(String attribute, AttributeValue value) {
    edit(row -> row.get("PK").s().equals(SaleKey.of(1).partitionKey()), attribute, value);
  }

  private void edit(
      Predicate<Map<String, AttributeValue>> which, String attribute, AttributeValue value) {
    List<Map<String, AttributeValue>> rows = sandbox.rows().stream().filter(which).toList();
    assertThat(rows).isNotEmpty();
    for (Map<String, AttributeValue> row : rows) {
      Map<String, AttributeValue> edited = new HashMap<>(row);
      edited.put(attribute, value);
      sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(edited));
    }
  }

  private void assertSums(String north, String total) {
    assertThat(db.sale().perRegion("north").orElseThrow().amountSum()).isEqualByComparingTo(north);
    assertThat(db.sale().total().orElseThrow().amountSum()).isEqualByComparingTo(total);
  }
}
