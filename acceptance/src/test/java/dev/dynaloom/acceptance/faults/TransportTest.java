package dev.dynaloom.acceptance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Transport.Call;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.CallTimeoutException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.TableOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.core.exception.SdkClientException;

/** Real SDK clients against an endpoint that throttles, stalls or cannot be reached. */
class TransportTest {
  private static final String ALL = "dev.dynaloom.acceptance.faults.Transport#all";
  private static final TableOptions OPTIONS =
      TableOptions.defaults().withRetries(10, Duration.ZERO);
  private static final Place PLACE = new Place(1, 0);
  private static final PlaceKey KEY = PlaceKey.of(1);
  private static final List<PlaceKey> KEYS = List.of(KEY, PlaceKey.of(2));

  private static final Call GET = new Call(db -> db.place().get(KEY), db -> db.place().get(KEY));
  private static final Call CREATE =
      new Call(db -> db.place().create(PLACE), db -> db.place().create(PLACE));
  private static final Call ADD =
      new Call(
          db -> db.place().update(KEY, place -> place.addVisitors(1)),
          db -> db.place().update(KEY, place -> place.addVisitors(1)));
  private static final Call TRANSACTION =
      new Call(
          db -> db.transaction(TransportTest::createTwo),
          db -> db.transaction(TransportTest::createTwo));
  private static final Call SHARDS =
      new Call(db -> db.ticket().open().list(), db -> db.ticket().open().list());
  private static final Call VERIFY = new Call(NetworkTable::verify, NetworkAsyncTable::verify);

  private final Endpoint endpoint = new Endpoint();

  @AfterEach
  void closeEndpoint() throws Exception {
    endpoint.close();
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void theSdksRetriesCountAgainstOurBound(Transport transport) throws IOException {
    transport.connect(endpoint.throttling());
    for (Call call :
        List.of(
            GET,
            CREATE,
            TRANSACTION,
            VERIFY,
            new Call(db -> db.ticket().byOwner(1).list(), db -> db.ticket().byOwner(1).list()),
            new Call(db -> db.place().getAll(KEYS), db -> db.place().getAll(KEYS)),
            new Call(db -> db.snapshot(KEYS), db -> db.snapshot(KEYS)),
            new Call(
                db -> db.place().putAll(List.of(PLACE)), db -> db.place().putAll(List.of(PLACE))),
            new Call(NetworkTable::createTable, NetworkAsyncTable::createTable))) {
      Throwable failure = transport.failureOf(call, OPTIONS);

      assertThat(failure instanceof BatchException ? failure.getCause() : failure)
          .isInstanceOf(ContentionException.class)
          .hasMessageContaining("after 8 attempts");
      assertThat(endpoint.requests.getAndSet(0)).isEqualTo(2 * Transport.SDK_ATTEMPTS);
    }
    assertThat(transport.failureOf(ADD, OPTIONS)).isInstanceOf(ContentionException.class);
    assertThat(endpoint.requests).hasValue(10);
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void aRefusedConnectionIsTriedAgainAndLeavesNoDoubt(Transport transport) throws IOException {
    transport.connect(endpoint.refusing());
    assertNothingWasSent(transport);
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void soDoesAFailedHandshake(Transport transport) throws IOException {
    transport.connect(endpoint.refusingHandshakes());
    assertNothingWasSent(transport);
  }

  @ParameterizedTest
  @MethodSource("dev.dynaloom.acceptance.faults.Transport#pooled")
  void soDoesAPoolWithNoFreeConnection(Transport transport) throws Exception {
    transport.withOneConnection().connect(endpoint.silent());
    Thread holder =
        new Thread(() -> transport.failureOf(GET, OPTIONS.withRetries(40, Duration.ZERO)));
    holder.setDaemon(true);
    holder.start();
    while (endpoint.requests.get() == 0 && holder.isAlive()) {
      Thread.sleep(5);
    }

    assertNothingWasSent(transport);
    holder.interrupt();
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void aConnectionThatBreaksAfterTheRequestLeavesDoubt(Transport transport) throws IOException {
    transport.connect(endpoint.dropping());

    for (Call write : List.of(CREATE, ADD, TRANSACTION)) {
      assertThat(transport.failureOf(write, OPTIONS)).isInstanceOf(OutcomeUnknownException.class);
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void aTimeoutEndsRequestsInFlight(Transport transport) throws IOException {
    transport.connect(endpoint.silent());
    TableOptions timed = OPTIONS.withTimeout(Duration.ofMillis(100));

    for (Call read : List.of(GET, SHARDS, VERIFY)) {
      assertThat(transport.failureOf(read, timed))
          .isInstanceOf(CallTimeoutException.class)
          .hasMessageContaining("100 ms");
    }
    for (Call write : List.of(CREATE, ADD, TRANSACTION)) {
      // On a slow machine the time can be up before the write is sent.
      List<RequestEvent> sent = Collections.synchronizedList(new ArrayList<>());
      Throwable failure = transport.failureOf(write, timed.withListener(sent::add));

      boolean reachedTheSdk = sent.get(0).failure().orElseThrow().getCause() != null;
      assertThat(failure)
          .isInstanceOf(reachedTheSdk ? OutcomeUnknownException.class : CallTimeoutException.class)
          .hasMessageContaining("timeout");
    }
  }

  private static void assertNothingWasSent(Transport transport) {
    for (Call call : List.of(GET, CREATE, ADD, TRANSACTION)) {
      AtomicInteger rounds = new AtomicInteger();

      assertThat(transport.failureOf(call, OPTIONS.withListener(event -> rounds.incrementAndGet())))
          .isInstanceOf(SdkClientException.class);
      assertThat(rounds.get()).isBetween(2, 10);
    }
  }

  private static void createTwo(NetworkTransaction tx) {
    tx.place().create(PLACE);
    tx.place().create(new Place(2, 0));
  }
}
