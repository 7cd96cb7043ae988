package dev.dynaloom.runtime.internal.request;

import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.ApiCallAttemptTimeoutException;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.core.exception.Crc32MismatchException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.InternalServerErrorException;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.dynamodb.model.RequestLimitExceededException;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;
import software.amazon.awssdk.services.dynamodb.model.TransactionInProgressException;

/** Says what a failed request means. */
public final class Failures {
  private static final Set<String> PASSING_REASONS =
      Set.of("TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded");

  private Failures() {}

  /** DynamoDB did nothing because it was busy, so the same request may succeed later. */
  public static boolean isTurnedAway(RuntimeException failure) {
    if (failure instanceof TransactionCanceledException cancelled) {
      return cancelled.cancellationReasons().stream()
          .anyMatch(reason -> reason.code() != null && PASSING_REASONS.contains(reason.code()));
    }
    return failure instanceof TransactionConflictException
        || failure instanceof ProvisionedThroughputExceededException
        || failure instanceof RequestLimitExceededException
        || (!isAnswerLost(failure)
            && failure instanceof AwsServiceException service
            && service.isThrottlingException());
  }

  /** A missing index is only an invalid request to DynamoDB, told from others by its message. */
  public static boolean isMissingTable(RuntimeException failure) {
    return failure instanceof ResourceNotFoundException
        || (failure instanceof AwsServiceException
            && String.valueOf(failure.getMessage()).contains("does not have the specified index"));
  }

  /** The request may or may not have been carried out. */
  public static boolean isAnswerLost(RuntimeException failure) {
    if (failure instanceof AwsServiceException service) {
      return service.statusCode() >= 500
          || service instanceof InternalServerErrorException
          || service instanceof TransactionInProgressException;
    }
    // Without a cause of this kind nothing was sent, as when there are no credentials.
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof IOException
          || cause instanceof Crc32MismatchException
          || cause instanceof ApiCallTimeoutException
          || cause instanceof ApiCallAttemptTimeoutException
          || cause instanceof AbortedException) {
        return true;
      }
    }
    return false;
  }

  /** The SDK sent the request more than once, and an earlier try may have been carried out. */
  public static boolean followsLostAnswer(RuntimeException failure) {
    if (!(failure instanceof SdkException sdk) || sdk.numAttempts() == null) {
      return false;
    }
    // The SDK keeps only the messages of earlier tries. One that is missing or unclear counts as
    // lost.
    Throwable[] earlier = sdk.getSuppressed();
    return sdk.numAttempts() > 1
        && (earlier.length < sdk.numAttempts() - 1
            || !Arrays.stream(earlier)
                .allMatch(each -> String.valueOf(each.getMessage()).contains("Status Code: 400")));
  }
}
