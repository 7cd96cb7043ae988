package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.runtime.internal.op.Deadline;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

/** Hands a deadline to the SDK, which alone can abort a request and end its own retries. */
final class TimedRequest {
  private final Deadline deadline;

  TimedRequest(Deadline ofCall, Duration timeout) {
    this.deadline = ofCall.isSet() ? ofCall : Deadline.after(timeout);
  }

  <Q extends DynamoDbRequest, R> R send(Q request, Function<Q, R> client) {
    try {
      return client.apply(timed(request));
    } catch (ApiCallTimeoutException e) {
      throw deadline.passed(e);
    }
  }

  <Q extends DynamoDbRequest, R> CompletableFuture<R> sendAsync(
      Q request, Function<Q, CompletableFuture<R>> client) {
    return client
        .apply(timed(request))
        .exceptionallyCompose(
            thrown -> {
              Throwable failure =
                  thrown instanceof CompletionException ? thrown.getCause() : thrown;
              return CompletableFuture.failedFuture(
                  failure instanceof ApiCallTimeoutException ? deadline.passed(failure) : thrown);
            });
  }

  @SuppressWarnings("unchecked") // A request's builder builds the request's own class.
  private <Q extends DynamoDbRequest> Q timed(Q request) {
    AwsRequestOverrideConfiguration timed =
        request
            .overrideConfiguration()
            .map(AwsRequestOverrideConfiguration::toBuilder)
            .orElseGet(AwsRequestOverrideConfiguration::builder)
            .apiCallTimeout(deadline.left())
            .build();
    return (Q) request.toBuilder().overrideConfiguration(timed).build();
  }
}
