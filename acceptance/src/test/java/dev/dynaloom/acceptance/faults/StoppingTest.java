package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.CallTimeoutException;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Interceptor;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ReplicatedWriteConflictException;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** What a call does, and says, when it cannot go on; and what it may safely send again. */
class StoppingTest extends NetworkFixture {
  private static final int PARALLELISM = 4;
  private static final List<Place> PLACES =
      LongStream.range(100, 1100).mapToObj(id -> new Place(id, 0)).toList();
  private static final List<PlaceKey> KEYS =
      PLACES.stream().map(place -> PlaceKey.of(place.id())).toList();

  @Test
  void anInterruptStopsABulkWriteWhichSaysWhatIsLeft() {
    Thread caller = Thread.currentThread();
    NetworkTable table =
        with(Faults.before(Faults.nth(10, Faults.WRITE), caller::interrupt), options());

    BatchException left =
        catchThrowableOfType(BatchException.class, () -> table.place().putAll(PLACES));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(sandbox.requests()).hasSizeLessThanOrEqualTo(10 + 2 * PARALLELISM);
    Set<PlaceKey> stored = db.place().getAll(KEYS.subList(0, 100)).keySet();
    for (PlaceKey key : KEYS) {
      if (!(left.failures().get(key) instanceof OutcomeUnknownException)) {
        assertThat(left.failures().containsKey(key)).as("%s", key).isEqualTo(!stored.contains(key));
      }
    }
    assertThat(left.failures().get(KEYS.get(999))).hasMessage("The thread was interrupted");
  }

  @Test
  void aMissingTableStopsBulkCalls() {
    assertEachStops(
        with(
            (request, engine) -> engine.apply(request),
            options().withTableName(sandbox.name() + "-not")),
        MissingTableException.class);
  }

  @Test
  void deniedAccessStopsBulkCalls() {
    assertEachStops(
        with(Faults.failing(request -> true, Faults::denied), options()), DynamoDbException.class);
  }

  @Test
  void aTimeoutEndsTheWaitsOfBulkCalls() {
    assertEachStops(
        with(Faults.failing(request -> true, Faults::throttling), patient()),
        CallTimeoutException.class);
  }

  @Test
  void aTimeoutEndsTheWaitsOfAnAsynchronousCall() {
    NetworkAsyncTable table =
        NetworkAsyncTable.on(
            sandbox.asyncClient(Faults.failing(request -> true, Faults::throttling)), patient());

    assertThatThrownBy(table.place().create(PLACES.get(0))::join)
        .hasCauseInstanceOf(CallTimeoutException.class);
    assertThatThrownBy(table.place().putAll(PLACES)::join)
        .cause()
        .isInstanceOfSatisfying(BatchException.class, e -> assertThat(e.failures()).hasSize(1000));
  }

  @Test
  void aCallSharesItsTimeWhileAnAuditHasItForEachRequest() {
    Duration timeout = Duration.ofMillis(100);
    Interceptor slowAndEmpty =
        (request, engine) -> {
          // A park may end early.
          long end = System.nanoTime() + timeout.toNanos();
          while (System.nanoTime() < end) {
            LockSupport.parkNanos(end - System.nanoTime());
          }
          return request instanceof ScanRequest
              ? ScanResponse.builder().build()
              : QueryResponse.builder().build();
        };
    NetworkTable slow = with(slowAndEmpty, options().withTimeout(timeout).withParallelism(1));

    assertThatThrownBy(() -> slow.ticket().open().list()).isInstanceOf(CallTimeoutException.class);
    sandbox.forgetRequests();
    assertThat(slow.audit().findings()).isEmpty();
    assertThat(sandbox.requests())
        .isNotEmpty()
        .allMatch(
            request -> request.overrideConfiguration().orElseThrow().apiCallTimeout().isPresent());
  }

  @Test
  void aWriteThatWasNotAppliedIsSentAgain() {
    for (RuntimeException failure :
        List.of(
            ReplicatedWriteConflictException.builder().statusCode(409).build(),
            SdkClientException.create(
                "Unable to execute HTTP request", new UnknownHostException("db")),
            SdkClientException.create(
                "Unable to execute HTTP request",
                new SocketTimeoutException("Connect timed out")))) {
      with(Faults.failing(Faults.first(Faults.WRITE), request -> failure))
          .place()
          .update(PARK, place -> place.addVisitors(1));
    }

    assertThat(db.place().get(PARK)).contains(new Place(1, 3));
  }

  @Test
  void anUpdateThatPinsItsVersionIsSentAgainAndAppliedOnce() {
    with(Faults.failing(Faults.first(Faults.WRITE), request -> Faults.lostAnswer()))
        .person()
        .update(ANN, ann -> ann.addKarma(1), ann -> ann.version().eq(1L));
    Person after =
        with(Faults.losingFirstAnswer(() -> {}))
            .person()
            .update(ANN, ann -> ann.addKarma(1), ann -> ann.version().eq(2L));

    assertThat(after).isEqualTo(new Person(1, "Ann", null, 2, 3));
    assertThat(sandbox.requests(UpdateItemRequest.class))
        .hasSize(4)
        .allMatch(request -> request.overrideConfiguration().isEmpty());
  }

  @Test
  void aConditionThatOutlivesTheWriteDoesNotMakeItSafe() {
    NetworkTable unlucky =
        with(Faults.failing(Faults.first(Faults.WRITE), request -> Faults.lostAnswer()));

    assertThatThrownBy(
            () ->
                unlucky
                    .person()
                    .update(ANN, ann -> ann.addKarma(1), ann -> ann.version().atLeast(1L)))
        .isInstanceOf(OutcomeUnknownException.class);
  }

  private void assertEachStops(NetworkTable table, Class<? extends RuntimeException> reason) {
    for (Runnable call :
        List.<Runnable>of(
            () -> table.place().putAll(PLACES),
            () -> table.place().deleteAll(KEYS),
            () -> table.place().getAll(KEYS))) {
      sandbox.forgetRequests();

      BatchException left = catchThrowableOfType(BatchException.class, call::run);

      assertThat(List.<Object>copyOf(left.failures().keySet())).isEqualTo(KEYS);
      assertThat(left.failures().values()).hasOnlyElementsOfType(reason);
      assertThat(sandbox.requests()).hasSizeLessThanOrEqualTo(PARALLELISM);
    }
  }

  private TableOptions options() {
    return Faults.options(sandbox).withParallelism(PARALLELISM);
  }

  /** Only the timeout can end its first wait. */
  private TableOptions patient() {
    return options().withRetries(10, Duration.ofDays(100)).withTimeout(Duration.ofMillis(100));
  }
}
