package dev.dynaloom.acceptance.isolation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.Waiting;
import dev.dynaloom.acceptance.isolation.TenantCalls.Kind;
import dev.dynaloom.acceptance.isolation.TenantCalls.Reach;
import dev.dynaloom.acceptance.isolation.TenantCalls.Scene;
import dev.dynaloom.acceptance.isolation.Tracker.User;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.CrossTenantException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;

/**
 * Makes every kind of call in a random order, for three tenants, and then erases one after another.
 * The properties {@code tenants.seed} and {@code tenants.rounds} give other and longer runs.
 */
@EngineTest
class TenantIsolationTest {
  private static final long SEED = Long.getLong("tenants.seed", 1);
  private static final int ROUNDS = Integer.getInteger("tenants.rounds", 1);

  private static final List<String> KINDS =
      List.of(
          "Org",
          "Project",
          "Issue",
          "Issue.history",
          "Issue.lookup.ofProject",
          "Issue.lookup.tagged",
          "Issue.unique.code",
          "Issue.aggregate.perTitle",
          "Memo",
          "Invoice",
          "Overlap",
          "Watch",
          "Watch.mirror",
          "_token",
          "_counted",
          "Issue.unique.handle",
          "Seat");

  private final Random random = new Random(SEED);
  private final TenantCalls calls = new TenantCalls();
  private final Map<String, Long> figures = new TreeMap<>();
  private final List<Map<String, AttributeValue>> rowsRead = new CopyOnWriteArrayList<>();
  private final SoftAssertions softly = new SoftAssertions();
  private Sandbox sandbox;
  private TrackerTable admin;
  private Set<Map<String, AttributeValue>> rows;

  private record Draw(Kind kind, boolean isAsync, boolean namesAnother) {}

  @Test
  void tenantsStayApartAndEachCanBeErased(Sandbox sandbox) {
    this.sandbox = sandbox;
    admin = TrackerTable.on(sandbox.rawClient(), Faults.options(sandbox));
    admin.createTable();
    admin
        .user()
        .putAll(
            LongStream.rangeClosed(1, Tenant.WATCHER)
                .mapToObj(id -> new User(id, "name", "city", 0, 0))
                .toList());
    Tenant.IDS.forEach(id -> new Tenant(id, random).fill(admin.forTenant(id)));

    for (int round = 0; round < ROUNDS; round++) {
      consume();
      shuffled(everyDraw()).forEach(this::call);
    }
    System.out.println("Seed " + SEED + ": " + figures);
    softly.assertAll();
    assertThat(figures.get("success")).isGreaterThan((long) ROUNDS * calls.kinds().size());
    consume();
    assertThat(admin.audit().findings()).isEmpty();

    for (String tenant : shuffled(Tenant.IDS)) {
      erase(tenant, Tenant.IDS.indexOf(tenant) == 1);
    }
  }

  private List<Draw> everyDraw() {
    List<Draw> draws = new ArrayList<>();
    for (Kind kind : calls.kinds()) {
      for (boolean isAsync : List.of(false, true)) {
        draws.add(new Draw(kind, isAsync, false));
        draws.add(new Draw(kind, isAsync, true));
      }
    }
    return draws;
  }

  private void call(Draw draw) {
    List<String> ids = shuffled(Tenant.IDS);
    String own = ids.get(0);
    String named = ids.get(draw.namesAnother() ? 1 : 0);
    String what =
        "%s%s by %s, naming %s"
            .formatted(draw.isAsync() ? "async " : "", draw.kind().name(), own, named);
    TrackerTable db = table(draw.isAsync(), this::noteRowsRead).forTenant(own);
    sandbox.forgetRequests();
    rowsRead.clear();

    Object outcome;
    try {
      outcome =
          draw.kind()
              .call()
              .apply(new Scene(db, new Tenant(own, random), new Tenant(named, random)));
    } catch (DynaloomException refusal) {
      outcome = refusal;
    }

    figures.merge(
        outcome instanceof DynaloomException ? outcome.getClass().getSimpleName() : "success",
        1L,
        Long::sum);
    boolean isRefused = outcome instanceof CrossTenantException;
    Reach reach = draw.kind().reach();
    if (reach == Reach.ACROSS || (reach == Reach.NAMED && draw.namesAnother())) {
      softly
          .assertThat(isRefused)
          .as("whether %s is refused, which gave %s", what, outcome)
          .isTrue();
      softly.assertThat(sandbox.operations()).as("the requests of %s", what).isEmpty();
    } else {
      softly
          .assertThat(isRefused && reach == Reach.NAMED)
          .as("whether %s is refused, which gave %s", what, outcome)
          .isFalse();
      String shown = String.valueOf(outcome);
      softly
          .assertThat(Tenant.IDS)
          .as("the tenants shown by %s in %s", what, shown)
          .noneMatch(
              other ->
                  !other.equals(own)
                      && !(isRefused && other.equals(named))
                      && Ownership.showsIn(shown, other));
    }
    softly
        .assertThat(Ownership.ofOthers(rowsRead, own))
        .as("the others' rows read by %s", what)
        .isEmpty();
    if (sandbox.requests().stream().anyMatch(Faults.WRITE)) {
      Set<Map<String, AttributeValue>> changed = rowsChanged();
      softly
          .assertThat(isRefused ? changed : Ownership.ofOthers(changed, own))
          .as("the rows wrongly changed by %s, which gave %s", what, outcome)
          .isEmpty();
    }
  }

  private void erase(String tenant, boolean isAsync) {
    // The calls may have deleted all of these.
    Tenant leaving = new Tenant(tenant, random);
    admin.seat().put(leaving.seat());
    admin.memo().put(leaving.memo());
    // The erasure meets copies that are waiting to be fixed.
    admin
        .user()
        .update(UserKey.of(1), user -> user.city("city of the erasure " + random.nextInt()));
    rowsChanged();
    assertThat(
            rows.stream()
                .filter(row -> Ownership.of(row).contains(tenant))
                .map(row -> row.get("_type").s())
                .collect(Collectors.toSet()))
        .as("the kinds of row that %s has", tenant)
        .containsAll(KINDS);
    Interceptor dying = Faults.crashingAt(Faults.nth(random.nextInt(2, 20), Faults.WRITE));

    assertThatThrownBy(() -> table(isAsync, dying).eraseTenant(tenant))
        .isInstanceOf(Faults.Crash.class);
    assertThat(table(isAsync, (request, engine) -> engine.apply(request)).eraseTenant(tenant))
        .isPositive();
    assertErased(tenant);

    // The consumer writes receipts for the deletions, so it takes one more erasure.
    consume();
    admin.eraseTenant(tenant);
    assertErased(tenant);
    assertThat(admin.audit().findings()).isEmpty();
  }

  private void assertErased(String tenant) {
    assertThat(Ownership.ofOthers(rowsChanged(), tenant))
        .as("the others' rows changed by erasing %s", tenant)
        .isEmpty();
    assertThat(rows)
        .as("the rows after erasing %s", tenant)
        .noneMatch(row -> Ownership.of(row).contains(tenant));
    for (User user : admin.user().everyone().list()) {
      List<Map<String, AttributeValue>> issues = rowsOf("Issue", "assignee", user);
      assertThat(user.issues()).isEqualTo(issues.size());
      assertThat(user.points())
          .isEqualTo(issues.stream().mapToLong(row -> Long.parseLong(row.get("points").n())).sum());
      assertThat(admin.user().edgeCounts(UserKey.of(user)).total())
          .isEqualTo(
              issues.size()
                  + rowsOf("Watch", "user", user).size()
                  + rowsOf("Seat", "user", user).size());
    }
  }

  private List<Map<String, AttributeValue>> rowsOf(String type, String field, User user) {
    return rows.stream()
        .filter(
            row ->
                row.get("_type").s().equals(type)
                    && AttributeValue.fromN(Long.toString(user.id())).equals(row.get(field)))
        .toList();
  }

  /** Gives the old and the new form of each row that has changed since the last call. */
  private Set<Map<String, AttributeValue>> rowsChanged() {
    Set<Map<String, AttributeValue>> before = rows;
    rows = Set.copyOf(sandbox.rows());
    return Stream.concat(before.stream(), rows.stream())
        .filter(row -> before.contains(row) != rows.contains(row))
        .collect(Collectors.toSet());
  }

  private void consume() {
    ChangePoller poller = admin.changeConsumer().poller(sandbox.streamsClient(), "test");
    while (poller.poll() > 0) {}
    rows = Set.copyOf(sandbox.rows());
  }

  private DynamoDbResponse noteRowsRead(
      DynamoDbRequest request, Function<DynamoDbRequest, DynamoDbResponse> engine) {
    DynamoDbResponse response = engine.apply(request);
    rowsRead.addAll(Ownership.rowsIn(response));
    return response;
  }

  private TrackerTable table(boolean isAsync, Interceptor interceptor) {
    TableOptions options = Faults.options(sandbox).withParallelism(1);
    return isAsync
        ? Waiting.on(
            TrackerTable.class, TrackerAsyncTable.on(sandbox.asyncClient(interceptor), options))
        : TrackerTable.on(sandbox.client(interceptor), options);
  }

  private <T> List<T> shuffled(List<T> all) {
    List<T> copy = new ArrayList<>(all);
    Collections.shuffle(copy, random);
    return copy;
  }
}
