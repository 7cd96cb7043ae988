package dev.dynaloom.benchmarks.peers;

import dev.dynaloom.benchmarks.model.Line;
import dev.dynaloom.benchmarks.model.Order;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** An order mapped by hand, with the SDK's fastest factories. */
public final class BareSdk {
  private BareSdk() {}

  public static Map<String, AttributeValue> toItem(Order order) {
    List<AttributeValue> lines = new ArrayList<>();
    for (Line line : order.lines()) {
      lines.add(
          AttributeValue.createM(
              Map.of(
                  "sku", AttributeValue.createS(line.sku()),
                  "quantity", AttributeValue.createN(Integer.toString(line.quantity())),
                  "price", AttributeValue.createN(line.price().toString()))));
    }
    String placedAt = order.placedAt().toString();
    AttributeValue key = AttributeValue.createS(HandKeys.order(order.orderId()));
    Map<String, AttributeValue> item = new HashMap<>(32);
    item.put("PK", key);
    item.put("SK", key);
    item.put("GSI1PK", AttributeValue.createS(HandKeys.customer(order.customerId())));
    item.put(
        "GSI1SK",
        AttributeValue.createS(HandKeys.placed(order.status(), placedAt, order.orderId())));
    item.put("_type", AttributeValue.createS("Order"));
    item.put("_layout", AttributeValue.createS("1"));
    item.put("_rev", AttributeValue.createS(HandKeys.rev()));
    item.put("orderId", AttributeValue.createS(order.orderId()));
    item.put("customerId", AttributeValue.createN(Long.toString(order.customerId())));
    item.put("status", AttributeValue.createS(order.status().name()));
    item.put("placedAt", AttributeValue.createS(placedAt));
    item.put("updatedAt", AttributeValue.createS(order.updatedAt().toString()));
    item.put("total", AttributeValue.createN(order.total().toString()));
    item.put("gift", AttributeValue.createBool(order.gift()));
    item.put("shipTo", AttributeValue.createS(order.shipTo()));
    item.put("note", AttributeValue.createS(order.note()));
    item.put("lines", AttributeValue.createL(lines));
    return item;
  }

  /** An upsert that keeps other attributes, as Dynaloom's put does. */
  public static UpdateItemRequest upsert(String table, Order order) {
    Map<String, AttributeValue> item = toItem(order);
    Map<String, AttributeValue> key =
        Map.of(
            "PK",
            Objects.requireNonNull(item.remove("PK")),
            "SK",
            Objects.requireNonNull(item.remove("SK")));
    Map<String, String> names = new HashMap<>();
    Map<String, AttributeValue> values = new HashMap<>();
    StringJoiner update = new StringJoiner(",", "SET ", "");
    item.forEach(
        (name, value) -> {
          int n = names.size();
          names.put("#n" + n, name);
          values.put(":v" + n, value);
          update.add("#n" + n + "=:v" + n);
        });
    return UpdateItemRequest.builder()
        .tableName(table)
        .key(key)
        .updateExpression(update.toString())
        .expressionAttributeNames(names)
        .expressionAttributeValues(values)
        .build();
  }
}
