package dev.dynaloom.samples.sensors;

import com.amazonaws.services.lambda.runtime.events.DynamodbEvent;
import com.amazonaws.services.lambda.runtime.events.StreamsEventResponse;
import dev.dynaloom.runtime.LambdaChangeHandler;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** The Lambda function that keeps the hourly figures. */
public final class HourlyFigures {
  private final LambdaChangeHandler handler;

  public HourlyFigures() {
    this(SensorsTable.on(DynamoDbClient.create()));
  }

  HourlyFigures(SensorsTable db) {
    handler = new LambdaChangeHandler(db.changeConsumer());
  }

  public StreamsEventResponse handleRequest(DynamodbEvent event) {
    return handler.handle(event);
  }
}
