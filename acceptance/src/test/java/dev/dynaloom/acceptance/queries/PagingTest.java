package dev.dynaloom.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.dynaloom.runtime.AsyncQuery;
import dev.dynaloom.runtime.BudgetExceededException;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.runtime.RequestEvent;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.reactivestreams.Subscriber;
import org.reactivestreams.Subscription;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** Pages one table of 100 tickets, of which the last 10 are urgent. */
class PagingTest {
  private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
  private static final List<Integer> IDS = IntStream.range(0, 100).boxed().toList();
  private static Sandbox sandbox;

  private final AtomicInteger rowsRead = new AtomicInteger();
  private volatile int responseRows = Integer.MAX_VALUE;
  private QueriesTable db;

  @BeforeAll
  static void storeTickets() {
    sandbox = Sandbox.open(Engine.MOTO);
    QueriesTable db = QueriesTable.on(sandbox.rawClient(), options(NOW));
    db.createTable();
    IDS.forEach(
        id ->
            db.ticket()
                .create(
                    new Ticket(id, "q", id, id >= 90, null, id < 30 ? NOW.plusSeconds(60) : null)));
    db.shelf().create(new Shelf("a", "hall"));
  }

  @AfterAll
  static void dropTable() {
    sandbox.close();
  }

  @BeforeEach
  void open() {
    db = QueriesTable.on(sandbox.client(this::capped), options(NOW));
    sandbox.forgetRequests();
  }

  @Test
  void fillsPagesUnderAFilter() {
    Query<Ticket, TicketConditions> urgent =
        db.ticket().inQueue("q").filter(c -> c.urgent().eq(true));

    ResultPage<Ticket> first = urgent.page(5, null);
    assertThat(sandbox.requests()).hasSizeLessThanOrEqualTo(5);
    ResultPage<Ticket> second = urgent.page(5, first.cursor().orElseThrow());

    assertThat(ids(first.items())).containsExactly(90, 91, 92, 93, 94);
    assertThat(ids(second.items())).containsExactly(95, 96, 97, 98, 99);
  }

  @Test
  void aPlainPageIsOneRequestThatReadsWhatItReturns() {
    assertThat(db.ticket().inQueue("q").page(7, null).items()).hasSize(7);
    assertThat(db.ticket().inQueue("q").first()).isPresent();

    assertThat(sandbox.requests()).hasSize(2);
    assertThat(rowsRead).hasValue(8);
  }

  @Test
  void aSpentBudgetEndsAPageEarlyAndFailsAList() {
    Query<Ticket, TicketConditions> urgent =
        db.ticket().inQueue("q").filter(c -> c.urgent().eq(true)).readBudget(40);

    ResultPage<Ticket> first = urgent.page(5, null);

    assertThat(first.items()).isEmpty();
    assertThat(first.cursor()).isPresent();
    assertThat(rowsRead).hasValue(40);
    assertThat(ids(paged(urgent, 5))).isEqualTo(IDS.subList(90, 100));
    assertThatThrownBy(urgent::list)
        .isInstanceOf(BudgetExceededException.class)
        .hasMessageContaining("read budget of 40");
    assertThat(urgent.readBudget(100).count()).isEqualTo(10);
  }

  @Test
  void aBudgetThatReachesTheFirstResultIsEnough() {
    Query<Ticket, TicketConditions> urgent =
        db.ticket().inQueue("q").filter(c -> c.urgent().eq(true));

    assertThat(urgent.readBudget(91).first().map(Ticket::id)).contains(90);
    assertThat(rowsRead).hasValue(91);
    assertThatThrownBy(urgent.readBudget(90)::first).isInstanceOf(BudgetExceededException.class);
  }

  @Test
  void aLimitCountsOverPages() {
    assertThat(ids(paged(db.ticket().inQueue("q").limit(12), 5))).isEqualTo(IDS.subList(0, 12));
    assertThat(db.ticket().inQueue("q").limit(12).count()).isEqualTo(12);
    assertThat(
            sandbox.operationsOf(
                () -> assertThat(db.ticket().inQueue("q").limit(0).first()).isEmpty()))
        .isEmpty();
  }

  @Test
  void aStreamFetchesOnlyWhatIsConsumed() {
    responseRows = 10;
    Iterator<Ticket> tickets = db.ticket().inQueue("q").stream().iterator();
    assertThat(sandbox.requests()).isEmpty();

    for (int i = 0; i < 20; i++) {
      assertThat(tickets.next().id()).isEqualTo(i);
    }

    assertThat(sandbox.requests()).hasSize(2);
  }

  @Test
  void expiredRowsAreHiddenFromEveryKindOfRead() {
    QueriesTable later = QueriesTable.on(sandbox.client(), options(NOW.plusSeconds(60)));

    assertThat(later.ticket().inQueue("q").count()).isEqualTo(70);
    assertThat(later.ticket().ranked().first()).map(Ticket::id).contains(30);
    assertThat(ids(later.ticket().inQueue("q").page(3, null).items())).containsExactly(30, 31, 32);
  }

  @Test
  void shardsMergeInOrderHoweverTheyArePaged() {
    Random random = new Random(3);
    for (int round = 0; round < 12; round++) {
      int low = random.nextInt(50, 96);
      Query<Ticket, TicketConditions> query = db.ticket().ranked().rank(KeyRange.atLeast(low));
      List<Integer> expected = new ArrayList<>(IDS.subList(low, 100));
      if (round % 2 == 1) {
        query = query.descending();
        Collections.reverse(expected);
      }
      if (round % 3 == 1) {
        query = query.filter(c -> c.urgent().eq(false));
        expected.removeIf(id -> id >= 90);
      }
      responseRows = random.nextInt(2, 9);

      assertThat(ids(query.list())).isEqualTo(expected);
      assertThat(ids(paged(round % 4 == 0 ? query.readBudget(3) : query, random.nextInt(3, 12))))
          .isEqualTo(expected);
    }
  }

  @Test
  void shardsAreAskedAtOnce() {
    CountDownLatch allAsked = new CountDownLatch(4);
    Interceptor rendezvous =
        (request, engine) -> {
          allAsked.countDown();
          assertDoesNotThrow(() -> assertThat(allAsked.await(20, TimeUnit.SECONDS)).isTrue());
          return engine.apply(request);
        };

    assertThat(QueriesTable.on(sandbox.client(rendezvous), options(NOW)).ticket().ranked().list())
        .hasSize(100);
    assertThat(sandbox.requests()).hasSize(4);
  }

  @Test
  void aScanReadsSegmentsAndPages() {
    assertThat(ids(db.ticket().urgent().segments(3).list()))
        .hasSameElementsAs(IDS.subList(90, 100))
        .hasSize(10);
    assertThat(sandbox.requests(ScanRequest.class))
        .extracting(ScanRequest::segment)
        .containsExactlyInAnyOrder(0, 1, 2);
    assertThat(ids(paged(db.ticket().urgent(), 3)))
        .containsExactlyInAnyOrderElementsOf(IDS.subList(90, 100));
    assertThat(db.ticket().urgent().filter(c -> c.rank().atLeast(96)).count()).isEqualTo(4);
  }

  @Test
  void aCursorFitsItsOwnQueryAlone() {
    String cursor =
        db.ticket()
            .inQueue("q")
            .filter(c -> c.id().in(List.of(1, 2, 3)))
            .page(1, null)
            .cursor()
            .orElseThrow();
    Function<TicketConditions, Condition> same = c -> c.id().in(List.of(3, 2, 1));
    sandbox.forgetRequests();

    for (Query<Ticket, TicketConditions> other :
        List.of(
            db.ticket().inQueue("r").filter(same),
            db.ticket().inQueue("q"),
            db.ticket().inQueue("q").filter(same).descending(),
            db.ticket().inQueue("q").rank(KeyRange.below(9)).filter(same),
            db.ticket().ranked().filter(same))) {
      assertThatThrownBy(() -> other.page(1, cursor)).isInstanceOf(InvalidCursorException.class);
    }
    assertThat(sandbox.requests()).isEmpty();
    assertThat(ids(db.ticket().inQueue("q").filter(same).page(5, cursor).items()))
        .containsExactly(2, 3);
  }

  @Test
  void theListenerHearsThePatternAndItsCapacity() {
    List<RequestEvent> events = new ArrayList<>();

    QueriesTable.on(sandbox.client(), options(NOW).withListener(events::add))
        .ticket()
        .inQueue("q")
        .first();

    assertThat(events).extracting(RequestEvent::name).containsExactly("Ticket.inQueue");
    assertThat(events.get(0).capacityUnits()).isPositive();
  }

  @Test
  void futuresGiveTheSameAnswersAndCarryFailures() {
    AsyncQuery<Ticket, TicketConditions> ranked = async().ticket().ranked();
    String cursor = db.ticket().ranked().page(10, null).cursor().orElseThrow();

    assertThat(ids(ranked.list().join())).isEqualTo(IDS);
    assertThat(ids(ranked.page(10, cursor).join().items())).isEqualTo(IDS.subList(10, 20));
    assertThat(ranked.count().join()).isEqualTo(100);
    assertThat(ranked.page(10, "nonsense")).isCompletedExceptionally();
  }

  @Test
  void aPublisherFetchesOnlyWhatIsAskedFor() throws InterruptedException {
    responseRows = 10;
    Probe probe = new Probe();
    async().ticket().inQueue("q").publisher().subscribe(probe);
    assertThat(sandbox.requests()).isEmpty();

    assertThat(probe.take(10)).last().isEqualTo(9);
    assertThat(sandbox.requests()).hasSize(1);
    assertThat(probe.take(1)).containsExactly(10);
    probe.subscription.cancel();
    probe.subscription.request(50);

    assertThat(sandbox.requests()).hasSize(2);
    assertThat(probe.signals).isEmpty();
  }

  @Test
  void aPublisherEndsOrFails() throws InterruptedException {
    responseRows = 30;
    List<Ticket> all = new CopyOnWriteArrayList<>();
    async().ticket().ranked().publisher().subscribe(all::add).join();
    Probe overBudget = new Probe();
    async().ticket().inQueue("q").readBudget(5).publisher().subscribe(overBudget);

    assertThat(ids(all)).isEqualTo(IDS);
    assertThat(overBudget.take(5)).containsExactly(0, 1, 2, 3, 4);
    assertThat(overBudget.take(1).get(0)).isInstanceOf(BudgetExceededException.class);
  }

  /** Ends a response early, as DynamoDB does at a megabyte. */
  private DynamoDbResponse capped(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    if (!(request instanceof QueryRequest query)) {
      return engine.apply(request);
    }
    int limit = Math.min(responseRows, Objects.requireNonNullElse(query.limit(), 1000));
    QueryResponse response = (QueryResponse) engine.apply(query.toBuilder().limit(limit).build());
    rowsRead.addAndGet(response.scannedCount());
    return response;
  }

  private QueriesAsyncTable async() {
    return QueriesAsyncTable.on(sandbox.asyncClient(this::capped), options(NOW));
  }

  private static List<Ticket> paged(QueryResults<Ticket> query, int size) {
    List<Ticket> all = new ArrayList<>();
    String cursor = null;
    do {
      ResultPage<Ticket> page = query.page(size, cursor);
      assertThat(page.items()).hasSizeLessThanOrEqualTo(size);
      all.addAll(page.items());
      cursor = page.cursor().orElse(null);
    } while (cursor != null);
    return all;
  }

  private static List<Integer> ids(List<Ticket> tickets) {
    return tickets.stream().map(Ticket::id).toList();
  }

  private static TableOptions options(Instant now) {
    return TableOptions.defaults()
        .withTableName(sandbox.name())
        .withClock(Clock.fixed(now, ZoneOffset.UTC));
  }

  private static final class Probe implements Subscriber<Ticket> {
    final BlockingQueue<Object> signals = new LinkedBlockingQueue<>();
    Subscription subscription;

    List<Object> take(int count) throws InterruptedException {
      subscription.request(count);
      List<Object> taken = new ArrayList<>();
      while (taken.size() < count) {
        taken.add(Objects.requireNonNull(signals.poll(20, TimeUnit.SECONDS)));
      }
      return taken;
    }

    @Override
    public void onSubscribe(Subscription subscription) {
      this.subscription = subscription;
    }

    @Override
    public void onNext(Ticket ticket) {
      signals.add(ticket.id());
    }

    @Override
    public void onError(Throwable failure) {
      signals.add(failure);
    }

    @Override
    public void onComplete() {
      signals.add("complete");
    }
  }
}
