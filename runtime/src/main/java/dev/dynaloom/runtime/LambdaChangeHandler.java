package dev.dynaloom.runtime;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.events.StreamsEventResponse;
import dev.dynaloom.runtime.internal.lambda.LambdaRecords;
import java.util.List;
import java.util.Objects;

/**
 * Runs a {@link ChangeConsumer} on AWS Lambda. It needs {@code
 * com.amazonaws:aws-lambda-java-events}.
 *
 * <p>The event source mapping must have {@code ReportBatchItemFailures} among its function response
 * types. Without it Lambda ignores the response, and takes a failed batch for a success.
 */
public final class LambdaChangeHandler {
  private final ChangeConsumer consumer;

  /** Wraps the consumer. Make one for the life of the function. */
  public LambdaChangeHandler(ChangeConsumer consumer) {
    this.consumer = Objects.requireNonNull(consumer, "consumer");
  }

  /** Handles a batch. If a record fails, this logs why, and asks Lambda to resume from it. */
  public StreamsEventResponse handle(DynamodbEvent event) {
    List<DynamodbEvent.DynamodbStreamRecord> records = event.getRecords();
    if (records == null) {
      throw new IllegalArgumentException("The event has no Records, so it is not from a stream");
    }
    try {
      if (!records.isEmpty()) {
        consumer.handle(
            records.get(0).getEventSourceARN(),
            records.stream().map(LambdaRecords::toSdk).toList());
      }
      return new StreamsEventResponse(List.of());
    } catch (ChangeFailedException e) {
      System.getLogger("dev.dynaloom").log(System.Logger.Level.ERROR, e.getMessage(), e);
      return new StreamsEventResponse(
          List.of(new StreamsEventResponse.BatchItemFailure(e.sequenceNumber())));
    }
  }
}
