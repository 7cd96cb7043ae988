package dev.dynaloom.benchmarks;

import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.model.ShopTable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Streams a million orders in a JVM with a 64 MB heap. */
public final class Streaming {
  private static final int ITEMS = 1_000_000;

  /** A full page of DynamoDB's: 1 MB. */
  private static final int PAGE = 2000;

  private Streaming() {}

  static void run() throws IOException, InterruptedException {
    Scoreboard.heading("Streaming", "Heap", "Items streamed");
    Scoreboard.row("64 MB", Jvm.run(List.of("-Xmx64m"), List.of(), Streaming.class.getName()));
  }

  public static void main(String[] args) {
    List<Map<String, AttributeValue>> rows =
        IntStream.range(0, PAGE).mapToObj(i -> Orders.toItem(Orders.sample(i))).toList();
    Map<String, AttributeValue> lastKey = new HashMap<>(rows.get(PAGE - 1));
    lastKey.keySet().retainAll(Set.of("PK", "SK", "GSI1PK", "GSI1SK"));
    byte[] more = HttpStub.page(rows, lastKey);
    byte[] last = HttpStub.page(rows, null);
    AtomicInteger pages = new AtomicInteger();
    ShopTable db =
        ShopTable.on(
            HttpStub.client(request -> pages.incrementAndGet() < ITEMS / PAGE ? more : last));
    System.out.print(
        db.order().byCustomer(Orders.CUSTOMER).stream()
            .filter(order -> order.lines().size() == 3)
            .count());
  }
}
