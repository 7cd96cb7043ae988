package dev.dynaloom.acceptance.faults;

import dev.dynaloom.testsupport.Interceptor;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.IdempotentParameterMismatchException;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsResponse;

/**
 * Gives {@code ClientRequestToken} the meaning that DynamoDB documents, and moto lacks: a repeat of
 * a transaction that succeeded succeeds without writing, and other actions under its token are
 * refused.
 */
public final class TokenMemory implements Interceptor {
  private final Map<String, List<TransactWriteItem>> applied = new ConcurrentHashMap<>();

  @Override
  public DynamoDbResponse intercept(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    // Without a token of the caller's, the SDK makes a new one for each call.
    if (!(request instanceof TransactWriteItemsRequest transaction)
        || transaction.clientRequestToken() == null) {
      return engine.apply(request);
    }
    List<TransactWriteItem> earlier = applied.get(transaction.clientRequestToken());
    if (earlier == null) {
      DynamoDbResponse response = engine.apply(request);
      applied.put(transaction.clientRequestToken(), transaction.transactItems());
      return response;
    }
    if (!earlier.equals(transaction.transactItems())) {
      throw IdempotentParameterMismatchException.builder()
          .statusCode(400)
          .message("The token was used for other actions")
          .build();
    }
    return TransactWriteItemsResponse.builder().build();
  }
}
