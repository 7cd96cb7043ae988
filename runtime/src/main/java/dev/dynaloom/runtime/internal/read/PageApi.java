package dev.dynaloom.runtime.internal.read;

import dev.dynaloom.runtime.internal.request.Api;
import dev.dynaloom.runtime.internal.wire.ClientSetups;
import dev.dynaloom.runtime.internal.wire.RowCapture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/** The operations that answer with many rows, which the interceptor takes if the client has it. */
public final class PageApi {
  public static final Api<QueryRequest, Answered<QueryResponse>> QUERY =
      of(Api.QUERY, response -> response.hasItems() ? response.items() : null);

  public static final Api<ScanRequest, Answered<ScanResponse>> SCAN =
      of(Api.SCAN, response -> response.hasItems() ? response.items() : null);

  static final Api<BatchGetItemRequest, Answered<BatchGetItemResponse>> BATCH_GET_ITEM =
      of(Api.BATCH_GET_ITEM, response -> response.hasResponses() ? rowsOf(response) : null);

  /** The rows must be taken from here, as the response may lack them. */
  public record Answered<R>(R response, List<Map<String, AttributeValue>> rows) {
    /** A batch get's response has no count, so only its rows tell how many it found. */
    private Api.Rows counted(Api.Rows byResponse) {
      int returned = Math.max(byResponse.returned(), rows.size());
      return new Api.Rows(Math.max(byResponse.read(), returned), returned);
    }
  }

  /** Gives the rows that the SDK read, or null if it found no such member. */
  private interface Parsed<R> {
    @Nullable List<Map<String, AttributeValue>> rowsIn(R response);

    default Answered<R> answer(R response, @Nullable RowCapture capture) {
      List<Map<String, AttributeValue>> parsed = rowsIn(response);
      return new Answered<>(
          response, parsed != null ? parsed : capture != null ? capture.rows() : List.of());
    }
  }

  private PageApi() {}

  private static <Q extends DynamoDbRequest, R> Api<Q, Answered<R>> of(
      Api<Q, R> plain, Parsed<R> parsed) {
    return new Api<>(
        plain.name(),
        (client, request) -> {
          RowCapture capture = captureFor(client, request, false);
          return parsed.answer(plain.blocking().apply(client, carrying(request, capture)), capture);
        },
        (client, request) -> {
          RowCapture capture = captureFor(client, request, true);
          return plain
              .async()
              .apply(client, carrying(request, capture))
              .thenApply(response -> parsed.answer(response, capture));
        },
        answered -> plain.capacity().apply(answered.response()),
        answered -> answered.counted(plain.rows().apply(answered.response())));
  }

  private static @Nullable RowCapture captureFor(
      SdkClient client, DynamoDbRequest request, boolean async) {
    List<Class<?>> onlookers = ClientSetups.onlookersOf(client);
    return onlookers == null ? null : new RowCapture(request, onlookers, async);
  }

  private static <Q extends DynamoDbRequest> Q carrying(Q request, @Nullable RowCapture capture) {
    return capture == null ? request : capture.attachedTo(request);
  }

  /** The table may have been named by its ARN, so the answer is not looked up by name. */
  private static List<Map<String, AttributeValue>> rowsOf(BatchGetItemResponse response) {
    List<Map<String, AttributeValue>> rows = new ArrayList<>();
    response.responses().values().forEach(rows::addAll);
    return rows;
  }
}
