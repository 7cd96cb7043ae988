package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.AnnexAsyncTable;
import dev.dynaloom.acceptance.faults.AnnexTable;
import dev.dynaloom.acceptance.faults.Club;
import dev.dynaloom.acceptance.faults.ClubKey;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.NetworkAsyncTable;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.TokenMemory;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;

/**
 * Runs random calls from several clients, a request at a time, with faults. {@link Turns} lets only
 * one client run, so the fields need no other guard.
 */
final class Simulation implements AutoCloseable {
  static final int CLIENTS = 4;
  private static final int RECENT_EVENTS = 60;

  private final Sandbox sandbox;
  private final Random random;
  private final TableOptions options;
  private final NetworkTable calm;
  private final AnnexTable calmAnnex;
  private final TokenMemory tokens = new TokenMemory();
  private final Map<Integer, Call> running = new TreeMap<>();
  private final Map<String, Long> figures = new TreeMap<>();
  private final List<String> events = new ArrayList<>();
  private Reference model = Reference.empty();
  private AssertionError violation;
  private int callsLeft;

  Simulation(Sandbox sandbox, long seed) {
    this.sandbox = sandbox;
    this.random = new Random(seed);
    // With one request in flight for each client, no thread's timing can change the order.
    this.options = Faults.options(sandbox).withParallelism(1);
    this.calm = NetworkTable.on(sandbox.rawClient(), options);
    calm.createTable();
    this.calmAnnex = AnnexTable.on(sandbox.rawClient(), sandbox.name() + "-annex");
    calmAnnex.createTable();
  }

  /** How often each call, outcome and fault has occurred. */
  Map<String, Long> figures() {
    return figures;
  }

  /** Each request and each outcome of the last round, in order. */
  List<String> events() {
    return events;
  }

  /** Makes the calls, repeats what was interrupted, and compares the table with the model. */
  void runRound(int calls) throws InterruptedException {
    callsLeft = calls;
    events.clear();
    Turns turns = new Turns(random, CLIENTS);
    List<Thread> clients =
        IntStream.range(0, CLIENTS)
            .mapToObj(client -> new Thread(() -> runClient(client, turns)))
            .toList();
    clients.forEach(Thread::start);
    for (Thread client : clients) {
      client.join();
    }
    if (violation != null) {
      throw violation;
    }
    repeatInterruptedCalls();
    new Comparison(calm, calmAnnex, sandbox, model).assertEqual();
    sandbox.forgetRequests();
  }

  @Override
  public void close() {
    sandbox.rawClient().deleteTable(table -> table.tableName(calmAnnex.tableName()));
  }

  private void runClient(int client, Turns turns) {
    Gremlin gremlin = new Gremlin(random, fault -> note(client, "fault " + fault));
    Interceptor inTurn =
        Faults.before(
            request -> true,
            () -> {
              turns.pass(client);
              figures.merge("requests", 1L, Long::sum);
            });
    Interceptor wrapper =
        Faults.chain(
            Faults.chain(inTurn, gremlin),
            Faults.chain(tokens, (request, engine) -> apply(client, request, engine)));
    Instant now = Instant.EPOCH.plusSeconds(client);
    TableOptions own = options.withClock(Clock.fixed(now, ZoneOffset.UTC));
    TableOptions ownAnnex = own.withTableName(calmAnnex.tableName());
    NetworkTable db;
    Polls polls;
    if (client % 2 == 0) {
      DynamoDbClient sdk = sandbox.client(wrapper);
      AnnexTable annex = AnnexTable.on(sdk, ownAnnex);
      db = NetworkTable.on(sdk, own);
      polls = new Polls(random, annex, tx -> tx.on(annex), now);
    } else {
      DynamoDbAsyncClient sdk = sandbox.asyncClient(wrapper);
      AnnexAsyncTable annex = AnnexAsyncTable.on(sdk, ownAnnex);
      db = Waiting.on(NetworkTable.class, NetworkAsyncTable.on(sdk, own));
      polls = new Polls(random, Waiting.on(AnnexTable.class, annex), tx -> tx.on(annex), now);
    }
    turns.await(client);
    try {
      while (violation == null && callsLeft-- > 0) {
        gremlin.restart();
        checking(client, () -> call(client, db, polls));
      }
    } finally {
      turns.leave(client);
    }
  }

  private void call(int client, NetworkTable db, Polls polls) {
    Call call = new Workload(random, model, polls).next();
    running.put(client, call);
    call.observe(model);
    figures.merge("call " + call.verb(), 1L, Long::sum);
    if (call.verb().equals("transaction")) {
      call.actionVerbs().forEach(verb -> figures.merge("action " + verb, 1L, Long::sum));
    }
    events.add(client + " " + call);
    RuntimeException failure = call.run(db);
    note(client, "outcome " + (failure == null ? "success" : failure.getClass().getSimpleName()));
    call.judge(failure);
  }

  private DynamoDbResponse apply(
      int client, DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    events.add(client + " " + request.getClass().getSimpleName());
    DynamoDbResponse response = engine.apply(request);
    Write write = Write.of(request);
    if (!write.rows().isEmpty()) {
      note(client, "writes applied");
      if (Write.spansTables(request)) {
        note(client, "writes applied to both tables");
      }
      checking(client, () -> model = running.get(client).commit(model, write));
      running.values().forEach(call -> call.observe(model));
    }
    return response;
  }

  /** Keeps the first violation, which the library might otherwise catch. */
  private void checking(int client, Runnable step) {
    try {
      step.run();
    } catch (AssertionError | RuntimeException e) {
      if (violation == null) {
        List<String> recent =
            events.subList(Math.max(0, events.size() - RECENT_EVENTS), events.size());
        violation =
            new AssertionError(
                "Client " + client + ", " + running.get(client) + ", after " + recent, e);
      }
    }
  }

  private void repeatInterruptedCalls() {
    for (ItemKey<?> node : model.deleting()) {
      Call repeat = Workload.deleteWithEdges(node);
      running.put(0, repeat);
      assertThat(
              repeat.run(
                  NetworkTable.on(
                      sandbox.client((request, engine) -> apply(0, request, engine)), options)))
          .isNull();
    }
    assertThat(violation).isNull();
    assertThat(model.deleting()).isEmpty();
    model
        .all(Person.class)
        .forEach(person -> calm.person().updateInSteps(PersonKey.of(person), none -> {}));
    model.all(Club.class).forEach(club -> calm.club().updateInSteps(ClubKey.of(club), none -> {}));
  }

  private void note(int client, String event) {
    figures.merge(event, 1L, Long::sum);
    events.add(client + " " + event);
  }
}
