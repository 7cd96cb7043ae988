package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.peers.BareSdk;
import dev.dynaloom.benchmarks.peers.HandKeys;
import dev.dynaloom.benchmarks.peers.OrderBean;
import dev.dynaloom.benchmarks.peers.Schemas;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

/** Mapping alone, by Dynaloom, both Enhanced schemas and the bare SDK, on the same rows. */
final class Contenders {
  private static final int ORDERS = 100;
  private static final String OURS = "Dynaloom";
  private static final String BEAN = "bean";
  private static final String STATIC = "static";
  private static final String BARE = "bare";
  private static final String FLOOR = "floor";

  private static final String TABLE = "shop";

  private final List<Order> orders = IntStream.range(0, ORDERS).mapToObj(Orders::sample).toList();
  private final List<OrderBean> beans = orders.stream().map(Schemas::beanOf).toList();
  private final Map<String, TableSchema<OrderBean>> schemas =
      Map.of(BEAN, Schemas.bean(), STATIC, Schemas.statically());
  private final byte[] page = HttpStub.page(orders.stream().map(Orders::toItem).toList(), null);
  private final DynamoDbClient reader = HttpStub.client(request -> page);

  void mapping() {
    Scoreboard.ratios("Mapping");
    Race write = new Race().enter(OURS, i -> Orders.toItem(order(i)));
    schemas.forEach((name, schema) -> write.enter(name, i -> schema.itemToMap(bean(i), true)));
    Map<String, AttributeValue> row = Orders.toItem(order(0));
    Map<String, Race.Result> writes =
        write.enter(BARE, i -> BareSdk.toItem(order(i))).enter(FLOOR, new Rebuild(row)).run();
    Samples enhanced = betterEnhanced(writes, Race.Result::nanos);
    Scoreboard.aside("Record to item: Enhanced over ours", enhanced, of(writes, OURS).nanos());
    Scoreboard.aside("Enhanced over a mapper written by hand", enhanced, of(writes, BARE).nanos());
    Scoreboard.aside(
        "Enhanced over making the SDK's values from finished text",
        enhanced,
        of(writes, FLOOR).nanos());

    // As the SDK hands them over.
    List<Map<String, AttributeValue>> items = bareQuery();
    Race read = new Race().enter(OURS, i -> Orders.fromItem(items.get(i % ORDERS)));
    schemas.forEach(
        (name, schema) -> read.enter(name, i -> schema.mapToItem(items.get(i % ORDERS))));
    Map<String, Race.Result> results = read.run();
    fasterThanEnhanced("Item to record", results, 6);
    Samples ours = of(results, OURS).bytes();
    Samples theirs = betterEnhanced(results, Race.Result::bytes);
    Scoreboard.atLeast(
        "Item to record, allocation: Enhanced over ours",
        theirs.over(ours),
        10,
        Math.round(theirs.median()) + " B, " + Math.round(ours.median()) + " B");
  }

  private List<Map<String, AttributeValue>> bareQuery() {
    return reader
        .query(
            QueryRequest.builder()
                .tableName(TABLE)
                .indexName("GSI1")
                .keyConditionExpression("GSI1PK = :p AND begins_with(GSI1SK, :s)")
                .expressionAttributeValues(
                    Map.of(
                        ":p",
                        AttributeValue.createS(HandKeys.customer(Orders.CUSTOMER)),
                        ":s",
                        AttributeValue.createS("Order#")))
                .build())
        .items();
  }

  private Order order(int i) {
    return orders.get(i % ORDERS);
  }

  private OrderBean bean(int i) {
    return beans.get(i % ORDERS);
  }

  private static void fasterThanEnhanced(
      String measure, Map<String, Race.Result> results, double target) {
    Samples ours = of(results, OURS).nanos();
    Samples theirs = betterEnhanced(results, Race.Result::nanos);
    Scoreboard.atLeast(
        measure + ": Enhanced over ours",
        theirs.over(ours),
        target,
        Scoreboard.durations(theirs, ours));
  }

  private static Samples betterEnhanced(
      Map<String, Race.Result> results, Function<Race.Result, Samples> measure) {
    return Collections.min(
        List.of(measure.apply(of(results, BEAN)), measure.apply(of(results, STATIC))),
        Comparator.comparingDouble(Samples::median));
  }

  private static Race.Result of(Map<String, Race.Result> results, String name) {
    return Objects.requireNonNull(results.get(name));
  }
}
