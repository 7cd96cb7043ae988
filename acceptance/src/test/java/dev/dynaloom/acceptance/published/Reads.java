package dev.dynaloom.acceptance.published;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.CollectionQuery;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;

/** Runs reads, and holds each to one request that reads exactly the rows that it returns. */
public final class Reads {
  private final Sandbox sandbox;
  private final List<DynamoDbResponse> responses = new CopyOnWriteArrayList<>();

  public Reads(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  /** The client to open the table with. */
  public DynamoDbClient client() {
    return sandbox.client(
        (request, engine) -> {
          DynamoDbResponse response = engine.apply(request);
          responses.add(response);
          return response;
        });
  }

  public <T> T get(Supplier<Optional<T>> read) {
    responses.clear();
    Optional<T> value = read.get();
    assertThat(responses).singleElement().isInstanceOf(GetItemResponse.class);
    return value.orElseThrow();
  }

  public <T> List<T> list(QueryResults<T> query) {
    responses.clear();
    List<T> values = query.list();
    assertOneQueryOf(values.size());
    return values;
  }

  public <R> R collection(CollectionQuery<R> query, int rows) {
    responses.clear();
    R collection = query.get();
    assertOneQueryOf(rows);
    return collection;
  }

  public int globalIndexes() {
    return sandbox
        .rawClient()
        .describeTable(table -> table.tableName(sandbox.name()))
        .table()
        .globalSecondaryIndexes()
        .size();
  }

  private void assertOneQueryOf(int rows) {
    assertThat(responses)
        .singleElement()
        .isInstanceOfSatisfying(
            QueryResponse.class,
            page -> assertThat(page.scannedCount()).as("rows read").isEqualTo(rows));
  }
}
