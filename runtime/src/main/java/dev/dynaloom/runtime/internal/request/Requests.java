package dev.dynaloom.runtime.internal.request;

import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.op.Op;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.ConsumedCapacity;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ReturnConsumedCapacity;

/** The way out to DynamoDB for one table. A request's {@code name} is what the listener sees. */
public final class Requests {
  private static final int MAX_DOUBLINGS = 6;

  private final String table;
  private final TableOptions options;
  private final @Nullable Consumer<RequestEvent> listener;

  private final TenantGuard guard;

  private record Sent(
      String name, String operation, DynamoDbRequest request, int retries, long startNanos) {}

  public Requests(String table, TableOptions options) {
    this(table, options, TenantGuard.OPEN);
  }

  public Requests(String table, TableOptions options, TenantGuard guard) {
    this.table = table;
    this.guard = guard;
    this.options = options;
    this.listener = options.listener().orElse(null);
  }

  public TenantGuard guard() {
    return guard;
  }

  /** What each request should set as its {@code returnConsumedCapacity}. */
  public @Nullable ReturnConsumedCapacity capacity() {
    return listener == null ? null : ReturnConsumedCapacity.TOTAL;
  }

  /** Sends the request, and again while DynamoDB turns it away. The SDK repeats lost answers. */
  public <Q extends DynamoDbRequest, R> Op<R> send(String name, Api<Q, R> api, Q request) {
    return Op.defer(() -> send(new Attempts(this, name), api, request));
  }

  /** Sends the request once, for a caller that has made {@code retries} tries before. */
  <Q extends DynamoDbRequest, R> Op<R> sendOnce(
      String name, Api<Q, R> api, Q request, int retries) {
    guard.check(name, request);
    Op<R> call = api.call(request, options.timeout().orElse(null));
    if (listener == null) {
      return call;
    }
    return Op.defer(
        () -> {
          Sent sent = new Sent(name, api.name(), request, retries, System.nanoTime());
          return call.then(
              response -> {
                tell(
                    sent,
                    unitsOf(api.capacity().apply(response)),
                    api.rows().apply(response),
                    null);
                return Op.done(response);
              },
              failure -> {
                tell(sent, 0, Api.Rows.NONE, failure);
                throw failure;
              });
        });
  }

  int maxAttempts() {
    return options.maxAttempts();
  }

  /** Waits a random time that grows with the retries, so that rivals do not meet again. */
  public Op<Op.Nothing> backOff(int retries) {
    long bound = options.firstBackoff().toNanos() << Math.min(retries, MAX_DOUBLINGS);
    return Op.pause(Duration.ofNanos(Randomness.SOURCE.nextLong(bound + 1)));
  }

  ContentionException gaveUp(String name, int attempts, @Nullable RuntimeException cause) {
    return new ContentionException(
        name
            + " on table "
            + table
            + " gave up after "
            + attempts
            + " attempts: "
            + (cause == null ? "other writers kept changing its rows" : cause.getMessage()),
        cause);
  }

  /** DynamoDB's own message for a missing table does not name it. */
  public RuntimeException explained(RuntimeException failure) {
    return Failures.isMissingTable(failure)
        ? new MissingTableException(
            "Table "
                + table
                + ", or an index of it, does not exist in this account and region: createTable() makes a table, and migrate().run(...) adds an index",
            failure)
        : failure;
  }

  private <Q extends DynamoDbRequest, R> Op<R> send(Attempts attempts, Api<Q, R> api, Q request) {
    return attempts
        .send(api, request)
        .recover(
            failure -> {
              if (!Failures.isTurnedAway(failure)) {
                throw explained(failure);
              }
              return attempts.backOffOrGiveUp(failure).then(waited -> send(attempts, api, request));
            });
  }

  private void tell(Sent sent, double units, Api.Rows rows, @Nullable RuntimeException failure) {
    RequestEvent event =
        new RequestEvent(
            sent.name(),
            sent.operation(),
            Duration.ofNanos(System.nanoTime() - sent.startNanos()),
            sent.retries(),
            units,
            Optional.ofNullable(failure),
            table,
            sent.request() instanceof QueryRequest query
                ? Optional.ofNullable(query.indexName())
                : Optional.empty(),
            rows.read(),
            rows.returned());
    try {
      Objects.requireNonNull(listener).accept(event);
    } catch (RuntimeException e) {
      // A write that succeeded must not look as if it had failed.
      System.getLogger("dev.dynaloom")
          .log(System.Logger.Level.WARNING, "The request listener failed on " + event.name(), e);
    }
  }

  private static double unitsOf(List<ConsumedCapacity> capacity) {
    return capacity.stream()
        .map(ConsumedCapacity::capacityUnits)
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .sum();
  }
}
