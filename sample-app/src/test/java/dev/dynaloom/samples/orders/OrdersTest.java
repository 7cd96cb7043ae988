package dev.dynaloom.samples.orders;

import static dev.dynaloom.samples.orders.Order.State.BACK_ORDERED;
import static dev.dynaloom.samples.orders.Order.State.SHIPPED;
import static dev.dynaloom.samples.orders.OrdersExample.JANUARY;
import static dev.dynaloom.samples.orders.OrdersExample.MARCH;
import static dev.dynaloom.samples.orders.OrdersExample.TODAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.samples.demo.Stage;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

class OrdersTest {
  @AutoClose private final Stage stage = new Stage();
  private final OrdersTable db = new OrdersExample(stage).db;

  @Test
  void eachQuestionHasItsOwnKeys() {
    assertThat(db.order().byCustomer(1).explain().index()).isEmpty();
    assertThat(db.order().inState(1, SHIPPED).explain().index())
        .contains(stage.describe().localSecondaryIndexes().get(0).indexName());
    assertThat(db.order().byWarehouse("Leeds").explain().index())
        .contains(stage.describe().globalSecondaryIndexes().get(0).indexName());
  }

  @Test
  void aChangeOfStateMovesTheOrderInTheLocalIndex() {
    Order shipped = db.order().update(OrderKey.of(JANUARY), order -> order.state(SHIPPED));

    assertThat(db.order().inState(1, BACK_ORDERED).consistent().list()).containsExactly(TODAY);
    assertThat(db.order().inState(1, SHIPPED).consistent().list()).containsExactly(shipped, MARCH);
    assertThat(stage.sandbox().requests(QueryRequest.class))
        .hasSize(2)
        .allMatch(QueryRequest::consistentRead);
  }
}
