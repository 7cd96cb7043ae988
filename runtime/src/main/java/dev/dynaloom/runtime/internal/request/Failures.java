package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.runtime.CallTimeoutException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.internal.op.Op;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.ApiCallAttemptTimeoutException;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.core.exception.Crc32MismatchException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.InternalServerErrorException;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.dynamodb.model.ReplicatedWriteConflictException;
import software.amazon.awssdk.services.dynamodb.model.RequestLimitExceededException;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;
import software.amazon.awssdk.services.dynamodb.model.TransactionInProgressException;

/** Says what a failed request means. */
public final class Failures {
  private static final Set<String> PASSING_REASONS =
      Set.of("TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded");

  private static final Set<String> DENIALS =
      Set.of(
          "AccessDeniedException",
          "ExpiredTokenException",
          "IncompleteSignatureException",
          "InvalidSignatureException",
          "MissingAuthenticationTokenException",
          "UnrecognizedClientException");

  private Failures() {}

  /** DynamoDB was busy or out of reach and did nothing, so the request may succeed later. */
  public static boolean isTurnedAway(RuntimeException failure) {
    if (failure instanceof TransactionCanceledException cancelled) {
      return cancelled.cancellationReasons().stream()
          .anyMatch(reason -> reason.code() != null && PASSING_REASONS.contains(reason.code()));
    }
    return failure instanceof TransactionConflictException
        || failure instanceof ProvisionedThroughputExceededException
        || failure instanceof RequestLimitExceededException
        || failure instanceof ReplicatedWriteConflictException
        || Unsent.isShownBy(failure)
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
    if (Unsent.isShownBy(failure)) {
      return false;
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

  /** For a request that a role need not be allowed: gives the answer in place of a denial. */
  public static <T> Function<RuntimeException, Op<T>> ifDenied(T answer) {
    return failure -> {
      if (!isDenied(failure)) {
        throw failure;
      }
      return Op.done(answer);
    };
  }

  public static boolean isDenied(RuntimeException failure) {
    return failure instanceof AwsServiceException service
        && (service.statusCode() == 403
            || (service.awsErrorDetails() != null
                && DENIALS.contains(String.valueOf(service.awsErrorDetails().errorCode()))));
  }

  /** Nothing was written, and the other requests of a bulk call would fail in the same way. */
  public static boolean endsTheCall(RuntimeException failure) {
    return isDenied(failure)
        || failure instanceof MissingTableException
        || failure instanceof CallTimeoutException
        || (failure instanceof DynaloomException
            && failure.getCause() instanceof InterruptedException)
        // There is no connection, or there are no credentials.
        || (failure instanceof SdkClientException && !isAnswerLost(failure));
  }

  /** The SDK sent the request more than once, and an earlier try may have been carried out. */
  public static boolean followsLostAnswer(RuntimeException failure) {
    int tries = sdkAttempts(failure) - 1;
    // The SDK keeps only the messages of earlier tries. A missing or unclear one counts as lost.
    Throwable[] earlier = failure.getSuppressed();
    return tries > 0
        && (earlier.length < tries
            || !Arrays.stream(earlier)
                .allMatch(each -> didNothing(String.valueOf(each.getMessage()), failure)));
  }

  /** How many requests the SDK made before it threw this. */
  static int sdkAttempts(RuntimeException failure) {
    return failure instanceof SdkException sdk && sdk.numAttempts() != null
        ? Math.max(1, sdk.numAttempts())
        : 1;
  }

  /** 409 is a conflict with a write in another Region. */
  private static boolean didNothing(String earlier, RuntimeException last) {
    return earlier.contains("Status Code: 400")
        || earlier.contains("Status Code: 409")
        || Unsent.isToldBy(earlier, last);
  }
}
