package dev.dynaloom.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.Orders;
import dev.dynaloom.benchmarks.peers.Schemas;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A comparison is fair only while every contender does the same work. */
class PageReadsTest {
  @Test
  void everyContenderReadsEveryOrder() {
    for (PageReads.Contest contest : PageReads.contests()) {
      List<Order> orders = IntStream.range(0, contest.rows()).mapToObj(Orders::sample).toList();
      assertThat(contest.contenders())
          .hasSize(4)
          .allSatisfy(
              (name, call) -> {
                List<Object> read = new ArrayList<>(call.get());
                Order last = orders.get(orders.size() - 1);

                assertThat(read).as(contest.name()).hasSameSizeAs(orders);
                assertThat(read.get(read.size() - 1))
                    .usingRecursiveComparison()
                    .isEqualTo(read.get(0) instanceof Order ? last : Schemas.beanOf(last));
              });
    }
  }
}
