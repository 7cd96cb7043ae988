package dev.dynaloom.samples.demo;

import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** An empty place for a table, whose client keeps each request with its response. */
public final class Stage implements AutoCloseable {
  private final Sandbox sandbox = Sandbox.open(Engine.MOTO);
  private final List<Exchange> exchanges = new CopyOnWriteArrayList<>();
  private final DynamoDbClient client =
      sandbox.client(
          (request, engine) -> {
            DynamoDbResponse response = engine.apply(request);
            exchanges.add(new Exchange(request, response));
            return response;
          });

  /** What a read gave, and what it took. */
  public record Answer<T>(T value, List<Exchange> exchanges) {
    public int rowsRead() {
      return exchanges.stream().mapToInt(Exchange::rowsRead).sum();
    }
  }

  public DynamoDbClient client() {
    return client;
  }

  public String tableName() {
    return sandbox.name();
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  public TableDescription describe() {
    return sandbox.rawClient().describeTable(table -> table.tableName(tableName())).table();
  }

  public <T> Answer<T> ask(Supplier<T> read) {
    exchanges.clear();
    T value = read.get();
    return new Answer<>(value, List.copyOf(exchanges));
  }

  @Override
  public void close() {
    sandbox.close();
  }
}
