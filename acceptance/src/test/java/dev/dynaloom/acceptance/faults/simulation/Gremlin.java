package dev.dynaloom.acceptance.faults.simulation;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.testsupport.Interceptor;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Does to one client's requests what DynamoDB and a network can, and moto never does. */
final class Gremlin implements Interceptor {
  /** With the share of requests that it is tried on, in percent. */
  private enum Fault {
    CONFLICT(6),
    THROTTLING(4),
    UNPROCESSED_KEYS(20),
    QUERY_MISSES_A_ROW(15),
    REQUEST_LOST(2),
    ANSWER_LOST(6),
    CRASH(2);

    private final int percent;

    Fault(int percent) {
      this.percent = percent;
    }

    boolean canHit(DynamoDbRequest request) {
      return switch (this) {
        // The SDK repeats a read whose answer is lost, below this wrapper.
        case CONFLICT, REQUEST_LOST, ANSWER_LOST -> Faults.WRITE.test(request);
        case UNPROCESSED_KEYS -> request instanceof BatchGetItemRequest;
        case QUERY_MISSES_A_ROW -> request instanceof QueryRequest;
        case THROTTLING, CRASH -> true;
      };
    }
  }

  private final Random random;
  private final Consumer<String> counter;
  private boolean crashed;

  Gremlin(Random random, Consumer<String> counter) {
    this.random = random;
    this.counter = counter;
  }

  void restart() {
    crashed = false;
  }

  @Override
  public DynamoDbResponse intercept(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    if (crashed) {
      throw new Faults.Crash();
    }
    for (Fault fault : Fault.values()) {
      if (fault.canHit(request) && random.nextInt(100) < fault.percent) {
        counter.accept(fault.name());
        return strike(fault, request, engine);
      }
    }
    return engine.apply(request);
  }

  private DynamoDbResponse strike(
      Fault fault, DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    return switch (fault) {
      case CONFLICT -> throw Faults.conflict(request);
      case THROTTLING -> throw Faults.throttling(request);
      case UNPROCESSED_KEYS -> readSome((BatchGetItemRequest) request, engine);
      case QUERY_MISSES_A_ROW -> Faults.withoutFirstRow((QueryResponse) engine.apply(request));
      case REQUEST_LOST -> throw Faults.lostAnswer();
      case ANSWER_LOST -> throw inPlaceOfAnswer(request, engine, Faults.lostAnswer());
      case CRASH -> {
        crashed = true;
        throw random.nextBoolean()
            ? new Faults.Crash()
            : inPlaceOfAnswer(request, engine, new Faults.Crash());
      }
    };
  }

  private static RuntimeException inPlaceOfAnswer(
      DynamoDbRequest request,
      Function<DynamoDbRequest, DynamoDbResponse> engine,
      RuntimeException failure) {
    try {
      DynamoDbResponse unused = engine.apply(request);
    } catch (ConditionalCheckFailedException | TransactionCanceledException refusal) {
      // A refusal can be lost like any other answer.
    }
    return failure;
  }

  private DynamoDbResponse readSome(
      BatchGetItemRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    Map.Entry<String, KeysAndAttributes> table =
        request.requestItems().entrySet().iterator().next();
    List<Map<String, AttributeValue>> keys = table.getValue().keys();
    int read = 1 + random.nextInt(keys.size());
    Function<List<Map<String, AttributeValue>>, Map<String, KeysAndAttributes>> part =
        some ->
            some.isEmpty()
                ? Map.of()
                : Map.of(table.getKey(), table.getValue().toBuilder().keys(some).build());
    BatchGetItemResponse response =
        (BatchGetItemResponse)
            engine.apply(
                request.toBuilder().requestItems(part.apply(keys.subList(0, read))).build());
    return response.toBuilder()
        .unprocessedKeys(part.apply(keys.subList(read, keys.size())))
        .build();
  }
}
