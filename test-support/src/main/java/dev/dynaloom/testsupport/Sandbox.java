package dev.dynaloom.testsupport;

import dev.dynaloom.testkit.internal.Connection;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** A fresh table name on an engine, with clients that record their requests. */
public final class Sandbox implements AutoCloseable {

  private final Engine engine;
  private final Connection connection;
  private final String name = Connection.freshTableName();
  private final List<DynamoDbRequest> requests = new ArrayList<>();

  private Sandbox(Engine engine) {
    this.engine = engine;
    this.connection = engine.connection();
  }

  /** Opens a sandbox that the caller closes, as property tests must. */
  public static Sandbox open(Engine engine) {
    return new Sandbox(engine);
  }

  public Engine engine() {
    return engine;
  }

  /** Returns the name to give the table, which does not exist yet. */
  public String name() {
    return name;
  }

  public URI endpoint() {
    return connection.endpoint();
  }

  public DynamoDbClient client() {
    return client(InterceptedClients.PASS);
  }

  /** Returns a client whose requests are recorded, then handed to the interceptor. */
  public DynamoDbClient client(Interceptor interceptor) {
    return InterceptedClients.blocking(connection, this::record, interceptor);
  }

  public DynamoDbAsyncClient asyncClient() {
    return asyncClient(InterceptedClients.PASS);
  }

  /**
   * As {@link #client(Interceptor)}. The interceptor runs on a thread of its own, so it may block.
   */
  public DynamoDbAsyncClient asyncClient(Interceptor interceptor) {
    return InterceptedClients.async(connection, this::record, interceptor);
  }

  /** Returns a client whose requests are not recorded, for arranging and inspecting rows. */
  public DynamoDbClient rawClient() {
    return connection.client();
  }

  public DynamoDbStreamsClient streamsClient() {
    return connection.streamsClient();
  }

  /** Waits for a table that a test has made by hand: dynalite activates it a moment later. */
  public void awaitActive() {
    rawClient()
        .waiter()
        .waitUntilTableExists(
            table -> table.tableName(name()),
            waiting ->
                waiting
                    .maxAttempts(500)
                    .backoffStrategyV2(
                        BackoffStrategy.fixedDelayWithoutJitter(Duration.ofMillis(20))));
  }

  /** Returns every stored row, in no particular order. */
  public List<Map<String, AttributeValue>> rows() {
    return connection.rows(name);
  }

  /** Returns every row's string keys as {@code "User#1 / User#1"}, sorted. */
  public List<String> keys() {
    List<String> names =
        rawClient().describeTable(table -> table.tableName(name)).table().keySchema().stream()
            .map(key -> key.attributeName())
            .toList();
    return rows().stream()
        .map(
            row -> String.join(" / ", names.stream().map(row::get).map(AttributeValue::s).toList()))
        .sorted()
        .toList();
  }

  /** Returns the requests made since the last {@link #forgetRequests}, in order. */
  public synchronized List<DynamoDbRequest> requests() {
    return List.copyOf(requests);
  }

  public <R extends DynamoDbRequest> List<R> requests(Class<R> type) {
    return requests().stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Returns the operation of each of {@link #requests()}, such as {@code "PutItem"}. */
  public List<String> operations() {
    return requests().stream()
        .map(request -> request.getClass().getSimpleName().replaceFirst("Request$", ""))
        .toList();
  }

  /** Forgets earlier requests, runs the action, and returns its {@link #operations()}. */
  public List<String> operationsOf(Runnable action) {
    forgetRequests();
    action.run();
    return operations();
  }

  public synchronized void forgetRequests() {
    requests.clear();
  }

  private synchronized void record(DynamoDbRequest request) {
    requests.add(request);
  }

  @Override
  public void close() {
    connection.deleteTable(name);
  }
}
