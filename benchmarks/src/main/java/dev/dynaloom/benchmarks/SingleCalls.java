package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.OrderKey;
import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.model.ShopTable;
import dev.dynaloom.benchmarks.peers.BareSdk;
import dev.dynaloom.benchmarks.peers.HandKeys;
import dev.dynaloom.benchmarks.peers.OrderBean;
import dev.dynaloom.benchmarks.peers.Schemas;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Expression;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Whole calls on one value, by Dynaloom and by both Enhanced schemas, all in one race. */
final class SingleCalls {
  private static final int ORDERS = 100;
  private static final String TABLE = "shop";
  private static final int ROUNDS = 100;
  private static final int ROUNDS_PER_PASS = 20;
  private static final int MOST_PASSES = 30;

  /**
   * A method needs some 15,000 calls to reach the last tier, and the compiler idles while it counts
   * them.
   */
  private static final int QUIET_PASSES = 5;

  private static final Expression IS_NEW =
      Expression.builder()
          .expression("attribute_not_exists(#k)")
          .putExpressionName("#k", "PK")
          .build();

  private final List<Order> orders = IntStream.range(0, ORDERS).mapToObj(Orders::sample).toList();
  private final List<OrderBean> beans = orders.stream().map(Schemas::beanOf).toList();
  private final DynamoDbClient reader =
      HttpStub.always(HttpStub.item(Orders.toItem(order(0)))).client(List.of());
  private final DynamoDbClient writer =
      HttpStub.always("{}".getBytes(StandardCharsets.UTF_8)).client(List.of());
  private final Map<String, IntFunction<Object>> contenders = new LinkedHashMap<>();

  private SingleCalls() {
    ShopTable reads = ShopTable.on(reader);
    ShopTable writes = ShopTable.on(writer);
    contenders.put("get", i -> reads.order().get(OrderKey.of(order(i).orderId())).orElseThrow());
    contenders.put("create", i -> writes.order().create(order(i)));
    contenders.put("put", i -> writes.order().put(order(i)));
    contenders.put("bare UpdateItem", i -> writer.updateItem(BareSdk.upsert(TABLE, order(i))));
    enterEnhanced("bean", Schemas.bean());
    enterEnhanced("static", Schemas.statically());
  }

  /** Dynaloom's calls alone, by name. */
  static Map<String, IntFunction<Object>> ours() {
    Map<String, IntFunction<Object>> calls = new SingleCalls().contenders;
    calls.keySet().retainAll(List.of("get", "create", "put"));
    return calls;
  }

  static void run() {
    SingleCalls calls = new SingleCalls();
    Race.settle(QUIET_PASSES, MOST_PASSES, () -> calls.race(ROUNDS_PER_PASS));
    Map<String, Race.Result> results = calls.race(ROUNDS);
    Scoreboard.ratios("Calls on one value: Enhanced over ours");
    print("`get`", enhanced(results, "GetItem"), nanos(results, "get"), 1.15);
    print(
        "`create`, against PutItem", enhanced(results, "PutItem"), nanos(results, "create"), 0.95);
    print("`put`, against PutItem", enhanced(results, "PutItem"), nanos(results, "put"), 0.85);
    Scoreboard.aside(
        "The same PutItem over an UpdateItem made by hand, without a condition",
        enhanced(results, "PutItem"),
        nanos(results, "bare UpdateItem"));
  }

  private void enterEnhanced(String name, TableSchema<OrderBean> schema) {
    DynamoDbTable<OrderBean> reads = table(reader, schema);
    DynamoDbTable<OrderBean> writes = table(writer, schema);
    contenders.put(
        name + " GetItem",
        i -> {
          String key = HandKeys.order(order(i).orderId());
          return Objects.requireNonNull(
              reads.getItem(Key.builder().partitionValue(key).sortValue(key).build()));
        });
    contenders.put(
        name + " PutItem",
        i ->
            writes.putItemWithResponse(
                request -> request.item(beans.get(i % ORDERS)).conditionExpression(IS_NEW)));
  }

  private Map<String, Race.Result> race(int rounds) {
    Race race = new Race(0, rounds);
    contenders.forEach(race::enter);
    return race.run();
  }

  private Order order(int i) {
    return orders.get(i % ORDERS);
  }

  private static void print(String call, Samples enhanced, Samples ours, double target) {
    Scoreboard.atLeast(call, enhanced.over(ours), target, Scoreboard.durations(enhanced, ours));
  }

  private static Samples enhanced(Map<String, Race.Result> results, String operation) {
    return Stream.of("bean ", "static ")
        .map(schema -> nanos(results, schema + operation))
        .min(Comparator.comparingDouble(Samples::median))
        .orElseThrow();
  }

  private static Samples nanos(Map<String, Race.Result> results, String name) {
    return Objects.requireNonNull(results.get(name)).nanos();
  }

  /** Without its default extensions, which these schemas do not use. */
  private static DynamoDbTable<OrderBean> table(
      DynamoDbClient client, TableSchema<OrderBean> schema) {
    return DynamoDbEnhancedClient.builder()
        .dynamoDbClient(client)
        .extensions(List.of())
        .build()
        .table(TABLE, schema);
  }
}
