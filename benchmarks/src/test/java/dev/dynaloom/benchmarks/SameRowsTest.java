package dev.dynaloom.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.peers.BareSdk;
import dev.dynaloom.benchmarks.peers.Schemas;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A comparison is fair only while every contender does the same work. */
class SameRowsTest {
  private final Order order = Orders.sample(7);

  @Test
  void everyContenderWritesTheSameRow() {
    List<Map<String, AttributeValue>> peers =
        List.of(
            BareSdk.toItem(order),
            Schemas.bean().itemToMap(Schemas.beanOf(order), true),
            Schemas.statically().itemToMap(Schemas.beanOf(order), true));

    assertThat(peers)
        .allSatisfy(row -> assertThat(withoutRev(row)).isEqualTo(withoutRev(Orders.toItem(order))));
  }

  @Test
  void everyContenderReadsTheWholeOrder() {
    Map<String, AttributeValue> row = Orders.toItem(order);

    assertThat(Orders.fromItem(row)).isEqualTo(order);
    assertThat(List.of(Schemas.bean(), Schemas.statically()))
        .allSatisfy(
            schema ->
                assertThat(schema.mapToItem(row))
                    .usingRecursiveComparison()
                    .isEqualTo(Schemas.beanOf(order)));
  }

  private static Map<String, AttributeValue> withoutRev(Map<String, AttributeValue> row) {
    Map<String, AttributeValue> rest = new HashMap<>(row);
    assertThat(rest.remove("_rev")).isNotNull();
    return rest;
  }
}
