package dev.dynaloom.testsupport;

import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;

/** Stands between a client and the engine, above the SDK's own retries. */
@FunctionalInterface
public interface Interceptor {
  /**
   * Answers a request. It may throw, block, make up a response, or call {@code engine} any number
   * of times with requests of the same class.
   */
  DynamoDbResponse intercept(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine);
}
