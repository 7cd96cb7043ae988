package dev.dynaloom.acceptance.faults.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.AnnexAsyncTable;
import dev.dynaloom.acceptance.faults.AnnexTable;
import dev.dynaloom.acceptance.faults.Club;
import dev.dynaloom.acceptance.faults.ClubKey;
import dev.dynaloom.acceptance.faults.Company.Employee;
import dev.dynaloom.acceptance.faults.Company.Team;
import dev.dynaloom.acceptance.faults.CompanyAsyncTable;
import dev.dynaloom.acceptance.faults.CompanyTable;
import dev.dynaloom.acceptance.faults.EmployeeKey;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.NetworkAsyncTable;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Person;
import dev.dynaloom.acceptance.faults.PersonKey;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.faults.TeamKey;
import dev.dynaloom.acceptance.faults.TokenMemory;
import dev.dynaloom.acceptance.faults.Waiting;
import dev.dynaloom.runtime.ChangeConsumer;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.StreamSpecification;

/**
 * Runs random calls from several clients, a request at a time, with faults. {@link Turns} lets only
 * one client run, so the fields need no other guard.
 */
final class Simulation implements AutoCloseable {
  static final int CLIENTS = 4;
  private static final int RECENT_EVENTS = 60;
  private static final int MOST_DELIVERIES = 2000;

  private final Sandbox sandbox;
  private final Random random;
  private final TableOptions options;
  private final NetworkTable calm;
  private final AnnexTable calmAnnex;
  private final CompanyTable calmCompany;
  private final int percentInCompany;
  private final CompanyWatch watch = new CompanyWatch();
  private final Journal journal = new Journal();
  private final TokenMemory tokens = new TokenMemory();
  private final Map<Integer, Call> running = new TreeMap<>();
  private final Map<String, Long> figures = new TreeMap<>();
  private final List<String> events = new ArrayList<>();
  private Reference model = Reference.empty();
  private AssertionError violation;
  private int callsLeft;

  Simulation(Sandbox sandbox, long seed, int percentInCompany) {
    this.percentInCompany = percentInCompany;
    this.sandbox = sandbox;
    this.random = new Random(seed);
    // With one request in flight for each client, no thread's timing can change the order.
    this.options = Faults.options(sandbox).withParallelism(1);
    this.calm = NetworkTable.on(sandbox.rawClient(), options);
    calm.createTable();
    this.calmAnnex = AnnexTable.on(sandbox.rawClient(), sandbox.name() + "-annex");
    calmAnnex.createTable();
    this.calmCompany = CompanyTable.on(sandbox.rawClient(), sandbox.name() + "-company");
    companyThrough(Simulation::withoutAStream).createTable();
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
    throwAnyViolation();
    consumeTheRest();
    assertThat(watch.lags(true))
        .as("whether an eventual copy lags once the consumer is idle")
        .isFalse();
    repeatInterruptedCalls();
    new Comparison(calm, calmAnnex, sandbox, model).assertEqual();
    new CompanyComparison(calmCompany, model).assertEqual(watchCompany());
    sandbox.forgetRequests();
  }

  @Override
  public void close() {
    sandbox.rawClient().deleteTable(table -> table.tableName(calmAnnex.tableName()));
    sandbox.rawClient().deleteTable(table -> table.tableName(calmCompany.tableName()));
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
    Interceptor wrapper = Faults.chain(inTurn, faulty(client, gremlin));
    Instant now = Instant.EPOCH.plusSeconds(client);
    TableOptions own = options.withClock(Clock.fixed(now, ZoneOffset.UTC));
    TableOptions ownAnnex = own.withTableName(calmAnnex.tableName());
    TableOptions ownCompany = own.withTableName(calmCompany.tableName());
    NetworkTable db;
    Polls polls;
    CompanyWorkload company;
    if (client % 2 == 0) {
      DynamoDbClient sdk = sandbox.client(wrapper);
      AnnexTable annex = AnnexTable.on(sdk, ownAnnex);
      db = NetworkTable.on(sdk, own);
      polls = new Polls(random, annex, tx -> tx.on(annex), now);
      CompanyTable third = CompanyTable.on(sdk, ownCompany);
      company = new CompanyWorkload(new Dice(random), third, tx -> tx.on(third));
    } else {
      DynamoDbAsyncClient sdk = sandbox.asyncClient(wrapper);
      AnnexAsyncTable annex = AnnexAsyncTable.on(sdk, ownAnnex);
      db = Waiting.on(NetworkTable.class, NetworkAsyncTable.on(sdk, own));
      polls = new Polls(random, Waiting.on(AnnexTable.class, annex), tx -> tx.on(annex), now);
      CompanyAsyncTable third = CompanyAsyncTable.on(sdk, ownCompany);
      company =
          new CompanyWorkload(
              new Dice(random), Waiting.on(CompanyTable.class, third), tx -> tx.on(third));
    }
    ChangeConsumer consumer = companyThrough(wrapper).changeConsumer();
    turns.await(client);
    try {
      while (violation == null && callsLeft-- > 0) {
        gremlin.restart();
        Call call =
            random.nextInt(100) < percentInCompany
                ? company.next(model)
                : new Workload(new Dice(random), model, polls).next();
        checking(client, () -> call(client, db, call));
        // Any client may run the consumer, so two can be at the same records.
        if (!journal.isConsumed() && random.nextInt(4) == 0) {
          gremlin.restart();
          consume(client, consumer, random.nextBoolean() ? 0 : random.nextInt(1, 12));
        }
      }
    } finally {
      turns.leave(client);
    }
  }

  private Interceptor faulty(int client, Gremlin gremlin) {
    return Faults.chain(gremlin, Faults.chain(tokens, applying(client)));
  }

  private Interceptor applying(int client) {
    return (request, engine) -> apply(client, request, engine);
  }

  private CompanyTable companyThrough(Interceptor interceptor) {
    return CompanyTable.on(
        sandbox.client(interceptor), options.withTableName(calmCompany.tableName()));
  }

  /** The journal stands in for the stream, which moto would copy whole for each transaction. */
  private static DynamoDbResponse withoutAStream(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    return engine.apply(
        request instanceof CreateTableRequest create
            ? create.toBuilder().streamSpecification((StreamSpecification) null).build()
            : request);
  }

  private void consume(int client, ChangeConsumer consumer, int repeats) {
    Call delivery =
        Call.consumer(
            () ->
                note(
                    client,
                    journal.deliver(consumer, repeats, random.nextInt(1, 16))
                        ? "deliveries handled"
                        : "deliveries stopped"));
    if (repeats > 0) {
      note(client, "deliveries with repeats");
    }
    running.put(client, delivery);
    checking(client, () -> assertThat(delivery.run(calm)).isNull());
  }

  /** Still with faults, but without repeats, which could make up for a record that was dropped. */
  private void consumeTheRest() {
    Gremlin gremlin = new Gremlin(random, fault -> note(0, "fault " + fault));
    ChangeConsumer consumer = companyThrough(faulty(0, gremlin)).changeConsumer();
    for (int i = 0; !journal.isConsumed(); i++) {
      assertThat(i).as("deliveries until the consumer is idle").isLessThan(MOST_DELIVERIES);
      gremlin.restart();
      consume(0, consumer, 0);
      throwAnyViolation();
    }
  }

  /** Returns how many rows the company has. */
  private int watchCompany() {
    Map<RawRows.Key, Map<String, AttributeValue>> rows =
        sandbox
            .rawClient()
            .scanPaginator(scan -> scan.tableName(calmCompany.tableName()))
            .items()
            .stream()
            .collect(Collectors.toMap(RawRows.Key::of, row -> row));
    journal.record(rows);
    watch.check(model, rows);
    if (watch.lags(true)) {
      figures.merge("states with a lagging eventual copy", 1L, Long::sum);
    }
    if (watch.lags(false)) {
      figures.merge("states with a copy lagging in steps", 1L, Long::sum);
    }
    return rows.size();
  }

  private void throwAnyViolation() {
    if (violation != null) {
      throw violation;
    }
  }

  private void call(int client, NetworkTable db, Call call) {
    call.changesInSteps().forEach(watch::beginsInSteps);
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
      if (Write.tablesOf(request).size() > 1) {
        note(client, "writes applied to both tables");
      }
      checking(client, () -> model = running.get(client).commit(model, write));
      if (Write.tablesOf(request).contains(calmCompany.tableName())) {
        note(
            client,
            "writes applied to the company by "
                + (running.get(client).verb().equals("consumer") ? "the consumer" : "calls"));
        checking(client, this::watchCompany);
      }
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
    NetworkTable network = NetworkTable.on(sandbox.client(applying(0)), options);
    CompanyTable company = companyThrough(applying(0));
    for (ItemKey<?> node : model.deleting()) {
      Call repeat =
          node instanceof TeamKey || node instanceof EmployeeKey
              ? CompanyWorkload.deleteWithEdges(company, node)
              : Workload.deleteWithEdges(node);
      running.put(0, repeat);
      assertThat(repeat.run(network)).isNull();
    }
    throwAnyViolation();
    assertThat(model.deleting()).isEmpty();
    model
        .all(Team.class)
        .forEach(team -> calmCompany.team().updateInSteps(TeamKey.of(team), none -> {}));
    model
        .all(Employee.class)
        .forEach(one -> calmCompany.employee().updateInSteps(EmployeeKey.of(one), none -> {}));
    watch.allStepsAreDone();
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
