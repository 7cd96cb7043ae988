package dev.dynaloom.testsupport.check;

import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;

final class Rules {
  private Rules() {}

  /** Fails as DynamoDB does, with a {@code ValidationException}, unless the rule holds. */
  static void require(boolean holds, String breach) {
    if (!holds) {
      String message = "DynamoDB would refuse this request: " + breach;
      throw DynamoDbException.builder()
          .message(message)
          .statusCode(400)
          .awsErrorDetails(
              AwsErrorDetails.builder()
                  .serviceName("DynamoDb")
                  .errorCode("ValidationException")
                  .errorMessage(message)
                  .build())
          .build();
    }
  }
}
