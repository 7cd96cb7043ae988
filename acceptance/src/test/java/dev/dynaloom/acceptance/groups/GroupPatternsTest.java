package dev.dynaloom.acceptance.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class GroupPatternsTest {
  private static final YearMonth MAY = YearMonth.of(2030, 5);

  private Sandbox sandbox;
  private TakingsTable db;

  @BeforeEach
  void sell(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = TakingsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.sale()
        .putAll(
            List.of(
                sale(1, "New York", "05-01T09:10", "9.50"),
                sale(2, "New York", "05-01T09:50", "0.75"),
                sale(3, "Hull", "05-02T10:00", "100"),
                sale(4, "Bath", "05-31T23:59", "-2"),
                sale(5, "New York", "05-03T17:30", "1"),
                sale(6, "Bath", "06-01T00:00", "500")));
    consume();
  }

  @Test
  void groupsComeInTheOrderOfAFigureWithTheirParts() {
    assertThat(db.sale().best(MAY).list())
        .extracting(
            SaleBest::shop, SaleBest::atMonth, best -> best.figures().priceSum().toPlainString())
        .containsExactly(
            tuple("Hull", MAY, "100"), tuple("New York", MAY, "11.25"), tuple("Bath", MAY, "-2"));
    assertThat(db.sale().best(MAY).priceSum(KeyRange.above(BigDecimal.ZERO)).descending().list())
        .extracting(SaleBest::shop)
        .containsExactly("New York", "Hull");
    assertThat(db.sale().quietest(Year.of(2030)).count(1).shop(KeyRange.startsWith("B")).count())
        .isEqualTo(2);

    ResultPage<SaleBest> first = db.sale().best(MAY).page(2, null);
    assertThat(db.sale().best(MAY).page(2, first.cursor().orElseThrow()).items())
        .extracting(SaleBest::shop)
        .containsExactly("Bath");
  }

  @Test
  void aRangeOfBucketsTakesOneQuery() {
    Instant nine = Instant.parse("2030-05-01T09:00:00Z");
    List<SaleHours> hours = new ArrayList<>();

    assertThat(
            sandbox.operationsOf(
                () -> hours.addAll(db.sale().hours("NEW YORK", LocalDate.of(2030, 5, 5)).list())))
        .containsExactly("Query");

    assertThat(hours)
        .containsExactly(
            new SaleHours(7, nine, "new york", new SaleHourly(2)),
            new SaleHours(7, Instant.parse("2030-05-03T17:00:00Z"), "new york", new SaleHourly(1)));
    assertThat(
            db.sale()
                .hours("New York", LocalDate.of(2030, 5, 1))
                .atHour(nine.plusSeconds(60))
                .count())
        .isEqualTo(1);
  }

  @Test
  void aGroupMovesWithItsFiguresAndGoesWithItsLastItem() {
    db.sale().update(SaleKey.of(4), sale -> sale.price(new BigDecimal("1000")));
    db.sale().delete(SaleKey.of(3));
    consume();

    assertThat(
            TakingsAsyncTable.on(sandbox.asyncClient(), sandbox.name())
                .sale()
                .best(MAY)
                .list()
                .join())
        .extracting(SaleBest::shop)
        .containsExactly("Bath", "New York");
    assertThat(db.sale().ofShop("Bath").count()).isEqualTo(2);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aRebuildGivesBackTheKeysThatAnOlderConsumerLeftOut() {
    for (Map<String, AttributeValue> row : sandbox.rows()) {
      if (row.get("_type").s().equals("Sale.aggregate.monthly")) {
        Map<String, AttributeValue> bare = new HashMap<>(row);
        bare.keySet().removeIf(name -> name.startsWith("GSI"));
        sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(bare));
      }
    }
    assertThat(db.sale().best(MAY).list()).isEmpty();

    assertThat(db.changeConsumer().rebuildAggregates().groupsCorrected()).isEqualTo(4);

    assertThat(db.sale().best(MAY).list()).hasSize(3);
  }

  @Test
  void anItemWhoseGroupWouldNotFitAnIndexIsRefused() {
    assertThatThrownBy(() -> db.sale().create(sale(7, "x".repeat(1100), "05-01T09:10", "1")))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("sort key");
  }

  private void consume() {
    ChangePoller poller = db.changeConsumer().poller(sandbox.streamsClient(), "test");
    while (poller.poll() > 0) {}
  }

  private static Sale sale(long id, String shop, String time, String price) {
    return new Sale(id, shop, 7, Instant.parse("2030-" + time + ":00Z"), new BigDecimal(price));
  }
}
