package dev.dynaloom.testsupport;

import static dev.dynaloom.testsupport.Items.item;
import static dev.dynaloom.testsupport.Items.key;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

@EngineTest
class SandboxTest {
  private Sandbox sandbox;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    Items.createTable(sandbox);
  }

  @OnBothEngines
  void recordsTheRequestsOfBothClientsAndOfPaginators() {
    sandbox.client().putItem(put -> put.tableName(sandbox.name()).item(key("a", "b")));
    sandbox.asyncClient().getItem(get -> get.tableName(sandbox.name()).key(key("a", "b"))).join();
    assertThat(
            sandbox.client().scanPaginator(scan -> scan.tableName(sandbox.name())).items().stream()
                .toList())
        .hasSize(1);

    assertThat(sandbox.keys()).containsExactly("a / b");
    assertThat(sandbox.operations()).containsExactly("PutItem", "GetItem", "Scan");
  }

  @OnBothEngines
  void aFailedConditionReturnsTheStoredItem() {
    var stored = item("n", fromN("1"));
    sandbox.client().putItem(put -> put.tableName(sandbox.name()).item(stored));

    assertThatThrownBy(
            () ->
                sandbox
                    .client()
                    .deleteItem(
                        delete ->
                            delete
                                .tableName(sandbox.name())
                                .key(key("p", "s"))
                                .conditionExpression("attribute_not_exists(PK)")
                                .returnValuesOnConditionCheckFailure("ALL_OLD")))
        .isInstanceOfSatisfying(
            ConditionalCheckFailedException.class, e -> assertThat(e.item()).isEqualTo(stored));
  }

  @OnBothEngines
  void concurrentUpdatesAreNotLost() {
    var updates =
        Stream.generate(
                () ->
                    sandbox
                        .asyncClient()
                        .updateItem(
                            update ->
                                update
                                    .tableName(sandbox.name())
                                    .key(key("p", "s"))
                                    .updateExpression("ADD n :one")
                                    .expressionAttributeValues(Map.of(":one", fromN("1")))))
            .limit(40)
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture.allOf(updates).join();

    assertThat(sandbox.rows()).containsExactly(item("n", fromN("40")));
  }

  @Test
  void anInterceptorCanLoseTheResponse() {
    Interceptor lose =
        (request, engine) -> {
          var unused = engine.apply(request);
          throw SdkClientException.create("connection reset");
        };

    assertThatThrownBy(
            () ->
                sandbox
                    .client(lose)
                    .putItem(put -> put.tableName(sandbox.name()).item(key("a", "1"))))
        .isInstanceOf(SdkClientException.class);
    assertThatThrownBy(
            () ->
                sandbox
                    .asyncClient(lose)
                    .putItem(put -> put.tableName(sandbox.name()).item(key("a", "2")))
                    .join())
        .hasCauseInstanceOf(SdkClientException.class);
    assertThat(sandbox.keys()).containsExactly("a / 1", "a / 2");
  }
}
