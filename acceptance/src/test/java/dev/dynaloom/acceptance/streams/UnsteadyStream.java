package dev.dynaloom.acceptance.streams;

import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.DescribeStreamRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeStreamResponse;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsRequest;
import software.amazon.awssdk.services.dynamodb.model.GetRecordsResponse;
import software.amazon.awssdk.services.dynamodb.model.GetShardIteratorRequest;
import software.amazon.awssdk.services.dynamodb.model.GetShardIteratorResponse;
import software.amazon.awssdk.services.dynamodb.model.StreamDescription;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** The engine's stream, with the failures and answers that only DynamoDB gives. */
final class UnsteadyStream implements DynamoDbStreamsClient {
  UnaryOperator<StreamDescription> description = UnaryOperator.identity();
  UnaryOperator<GetRecordsResponse> reply = UnaryOperator.identity();

  /** Thrown once, in place of the next iterator or the next reply. */
  RuntimeException nextFailure;

  /** How many empty replies lie between a new iterator and the records. */
  int gap;

  private int gapLeft;
  private final DynamoDbStreamsClient engine;

  UnsteadyStream(DynamoDbStreamsClient engine) {
    this.engine = engine;
  }

  @Override
  public DescribeStreamResponse describeStream(DescribeStreamRequest request) {
    return DescribeStreamResponse.builder()
        .streamDescription(description.apply(engine.describeStream(request).streamDescription()))
        .build();
  }

  @Override
  public GetShardIteratorResponse getShardIterator(GetShardIteratorRequest request) {
    failIfDue();
    gapLeft = gap;
    return engine.getShardIterator(request);
  }

  @Override
  public GetRecordsResponse getRecords(GetRecordsRequest request) {
    failIfDue();
    if (gapLeft > 0) {
      gapLeft--;
      return GetRecordsResponse.builder().nextShardIterator(request.shardIterator()).build();
    }
    return reply.apply(engine.getRecords(request));
  }

  @Override
  public String serviceName() {
    return SERVICE_NAME;
  }

  @Override
  public void close() {}

  private void failIfDue() {
    RuntimeException failure = nextFailure;
    nextFailure = null;
    if (failure != null) {
      throw failure;
    }
  }
}
