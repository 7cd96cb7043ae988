package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.TokenMemory;
import dev.dynaloom.testsupport.Interceptor;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;

/** Carries the application's requests, loses some, and counts the writes that reach the table. */
final class Wire implements Interceptor {
  enum Loss {
    NONE,
    REQUEST,
    ANSWER
  }

  private final TokenMemory tokens = new TokenMemory();
  private Loss loss = Loss.NONE;
  private int applied;

  /** Begins a call, of which one write will suffer the loss. */
  synchronized void begin(Loss next) {
    loss = next;
    applied = 0;
  }

  synchronized void loseNoMore() {
    loss = Loss.NONE;
  }

  synchronized int writesApplied() {
    return applied;
  }

  @Override
  public synchronized DynamoDbResponse intercept(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    if (!Faults.WRITE.test(request)) {
      return engine.apply(request);
    }
    suffer(Loss.REQUEST);
    DynamoDbResponse response = tokens.intercept(request, engine);
    applied++;
    suffer(Loss.ANSWER);
    return response;
  }

  private void suffer(Loss now) {
    if (loss == now) {
      loss = Loss.NONE;
      throw Faults.lostAnswer();
    }
  }
}
