package dev.dynaloom.benchmarks.model;

import dev.dynaloom.runtime.internal.schema.TypedBinding;
import dev.dynaloom.runtime.internal.write.WriteSet;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Sample orders, and the mapping that a store applies to them, without a request. */
public final class Orders {
  public static final long CUSTOMER = 48_213;

  private static final TypedBinding<Order, ?, ?, ?> BINDING =
      ShopLayout.SCHEMA.binding(OrderMapping.INSTANCE);

  private Orders() {}

  /** Its times have nine fraction digits, so that every contender writes the same text. */
  public static Order sample(int number) {
    Instant placedAt = Instant.parse("2026-03-01T09:30:00.123456789Z").plusSeconds(number);
    return new Order(
        "ORD" + (7_000_000 + number),
        CUSTOMER,
        Status.OPEN,
        placedAt,
        placedAt.plusSeconds(90),
        new BigDecimal("128.45"),
        number % 2 == 0,
        "14 Mill Lane, Leeds",
        "Leave it with the neighbour",
        List.of(
            new Line("BK1041", 1, new BigDecimal("19.95")),
            new Line("MG2207", 2, new BigDecimal("8.25")),
            new Line("LP0930", 1, new BigDecimal("92.5"))));
  }

  /** The whole row that a create sends: fields, keys and bookkeeping. */
  public static Map<String, AttributeValue> toItem(Order order) {
    return BINDING.rows().of(BINDING.write(order), WriteSet.newRev()).get(0).item();
  }

  public static Order fromItem(Map<String, AttributeValue> item) {
    return BINDING.read(item);
  }
}
