package dev.dynaloom.testkit;

import dev.dynaloom.testkit.internal.Connection;
import dev.dynaloom.testkit.internal.DefaultEngine;
import java.net.URI;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/**
 * A table name that no other test uses, and clients for the engine. The test creates the table;
 * closing deletes it.
 *
 * <p>The engine is moto, installed on first use and started once per JVM. The system property
 * {@code dynaloom.test.endpoint} names another. All tests share the clients: do not close them.
 */
public final class TestTable implements AutoCloseable {
  private final Connection connection;
  private final String name = Connection.freshTableName();

  private TestTable(Connection connection) {
    this.connection = connection;
  }

  /**
   * Opens a table that the caller closes, for where {@link DynamoDbTest} does not reach.
   *
   * @throws IllegalStateException if the engine cannot be installed or started
   */
  public static TestTable open() {
    return new TestTable(DefaultEngine.connection());
  }

  /** Returns the name to give the table. */
  public String name() {
    return name;
  }

  /** Returns the engine's address. */
  public URI endpoint() {
    return connection.endpoint();
  }

  /** Returns a blocking client. */
  public DynamoDbClient client() {
    return connection.client();
  }

  /** Returns an asynchronous client. */
  public DynamoDbAsyncClient asyncClient() {
    return connection.asyncClient();
  }

  /** Returns a client for the table's stream. */
  public DynamoDbStreamsClient streamsClient() {
    return connection.streamsClient();
  }

  /** Returns every stored row, in no particular order. */
  public List<Map<String, AttributeValue>> rows() {
    return connection.rows(name);
  }

  /** Deletes the table, if it was created. */
  @Override
  public void close() {
    connection.deleteTable(name);
  }
}
