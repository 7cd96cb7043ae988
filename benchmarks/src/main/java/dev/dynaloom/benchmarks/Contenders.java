package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.model.ShopTable;
import dev.dynaloom.benchmarks.peers.BareSdk;
import dev.dynaloom.benchmarks.peers.HandKeys;
import dev.dynaloom.benchmarks.peers.OrderBean;
import dev.dynaloom.benchmarks.peers.Schemas;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbIndex;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Expression;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

/**
 * Mapping and whole calls, by Dynaloom, both Enhanced schemas and the bare SDK, on the same rows.
 */
final class Contenders {
  private static final int ORDERS = 100;
  private static final String OURS = "Dynaloom";
  private static final String BEAN = "bean";
  private static final String STATIC = "static";
  private static final String BARE = "bare";
  private static final String FLOOR = "floor";
  private static final Expression IS_NEW =
      Expression.builder()
          .expression("attribute_not_exists(#k)")
          .putExpressionName("#k", "PK")
          .build();
  private static final String TABLE = "shop";

  private final List<Order> orders = IntStream.range(0, ORDERS).mapToObj(Orders::sample).toList();
  private final List<OrderBean> beans = orders.stream().map(Schemas::beanOf).toList();
  private final Map<String, TableSchema<OrderBean>> schemas =
      Map.of(BEAN, Schemas.bean(), STATIC, Schemas.statically());
  private final byte[] page = HttpStub.page(orders.stream().map(Orders::toItem).toList(), null);
  private final DynamoDbClient reader = HttpStub.client(request -> page);
  private final DynamoDbClient writer = HttpStub.client(request -> new byte[] {'{', '}'});

  void mapping() {
    Scoreboard.ratios("Mapping");
    Race write = new Race().enter(OURS, i -> Orders.toItem(order(i)));
    schemas.forEach((name, schema) -> write.enter(name, i -> schema.itemToMap(bean(i), true)));
    Map<String, AttributeValue> row = Orders.toItem(order(0));
    Map<String, Race.Result> writes =
        write.enter(BARE, i -> BareSdk.toItem(order(i))).enter(FLOOR, new Rebuild(row)).run();
    fasterThanEnhanced("Record to item", writes, 3);
    Samples enhanced = betterEnhanced(writes, Race.Result::nanos);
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

  void calls() {
    Scoreboard.ratios("Whole calls");
    ShopTable reads = ShopTable.on(reader);
    Race query =
        new Race()
            .enter(OURS, i -> reads.order().byCustomer(Orders.CUSTOMER).list())
            .enter(BARE, i -> bareQuery());
    schemas.forEach(
        (name, schema) -> {
          DynamoDbIndex<OrderBean> index = table(reader, schema).index("GSI1");
          query.enter(
              name,
              i ->
                  index
                      .query(
                          QueryConditional.sortBeginsWith(
                              key ->
                                  key.partitionValue(HandKeys.customer(Orders.CUSTOMER))
                                      .sortValue("Order#")))
                      .iterator()
                      .next()
                      .items());
        });
    wholeCall("Query of 100 items", query.run(), 1.35, 1.2);

    ShopTable writes = ShopTable.on(writer);
    Race put =
        new Race()
            .enter(OURS, i -> writes.order().create(order(i)))
            .enter(
                BARE,
                i ->
                    writer.putItem(
                        PutItemRequest.builder()
                            .tableName(TABLE)
                            .item(BareSdk.toItem(order(i)))
                            .conditionExpression(IS_NEW.expression())
                            .expressionAttributeNames(IS_NEW.expressionNames())
                            .build()));
    Race upsert =
        new Race()
            .enter(OURS, i -> writes.order().put(order(i)))
            .enter(BARE, i -> writer.updateItem(BareSdk.upsert(TABLE, order(i))));
    schemas.forEach(
        (name, schema) -> {
          DynamoDbTable<OrderBean> table = table(writer, schema);
          put.enter(
              name,
              i ->
                  table.putItemWithResponse(
                      request -> request.item(bean(i)).conditionExpression(IS_NEW)));
          upsert.enter(name, i -> table.updateItemWithResponse(request -> request.item(bean(i))));
        });
    put.enter("upsert", i -> writes.order().put(order(i)));
    Map<String, Race.Result> puts = put.run();
    wholeCall("`create`, against PutItem", puts, 1, 1.1);
    wholeCall("`put`, against UpdateItem", upsert.run(), 1, 1.1);
    Map<String, Race.Result> unlike = new HashMap<>(puts);
    unlike.put(OURS, of(puts, "upsert"));
    wholeCall("`put`, against PutItem", unlike, 1, 1.1);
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

  private static void wholeCall(
      String measure, Map<String, Race.Result> results, double overEnhanced, double withinBare) {
    fasterThanEnhanced(measure, results, overEnhanced);
    Samples ours = of(results, OURS).nanos();
    Samples bare = of(results, BARE).nanos();
    Scoreboard.atMost(
        measure + ": ours over the bare SDK",
        ours.over(bare),
        withinBare,
        Scoreboard.durations(ours, bare));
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

  private static DynamoDbTable<OrderBean> table(
      DynamoDbClient client, TableSchema<OrderBean> schema) {
    // Without its default extensions, which this schema does not use.
    return DynamoDbEnhancedClient.builder()
        .dynamoDbClient(client)
        .extensions(List.of())
        .build()
        .table(TABLE, schema);
  }
}
