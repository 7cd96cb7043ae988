package dev.dynaloom.runtime.internal.expression;

import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What is stored does not allow a change. The message completes a sentence about the value. */
public final class Obstacle extends RuntimeException {
  private static final long serialVersionUID = 1;

  Obstacle(String message) {
    super(message, null, false, false);
  }

  static Obstacle wrongType(
      Path at, AttributeValue stored, Path changed, AttributeValue.Type needed) {
    return new Obstacle(
        "stores %s with type %s, and the change to %s needs type %s. Set it whole"
            .formatted(at, stored.type(), changed, needed));
  }
}
