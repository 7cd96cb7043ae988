package dev.dynaloom.acceptance.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.isolation.Tracker.Invoice;
import dev.dynaloom.acceptance.isolation.Tracker.Org;
import dev.dynaloom.runtime.ItemKey;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.TableLoadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every kind of call that a table confined to a tenant can be given. */
final class TenantCalls {
  enum Reach {
    /** Is allowed just if the tenant that it names is the table's. */
    NAMED,
    /** Is always refused. */
    ACROSS,
    /** Is about shared values, and may have to be refused for the sake of the others' rows. */
    SHARED
  }

  /**
   * What a call is made with.
   *
   * @param own the table's tenant
   * @param named that one or another
   */
  record Scene(TrackerTable db, Tenant own, Tenant named) {}

  record Kind(String name, Reach reach, Function<Scene, Object> call) {}

  private final List<Kind> kinds = new ArrayList<>();

  TenantCalls() {
    addGets();
    addQueries();
    addWrites();
    addMixtures();
    addWhatCrosses();
    addShared();
  }

  List<Kind> kinds() {
    return kinds;
  }

  private void addGets() {
    read("get", (db, t) -> db.issue().get(t.issueKey()));
    read("get of the tenant's own row", (db, t) -> db.org().get(OrgKey.of(t.id())));
    read("get by hand-made keys", (db, t) -> db.invoice().get(InvoiceKey.of(t.invoice())));
    read("get beside a shared node", (db, t) -> db.watch().get(WatchKey.of(t.watch())));
    read("get by a unique field", (db, t) -> db.issue().getByCode(t.id(), "code" + t.any()));
    read("version", (db, t) -> db.issue().version(t.issueKey(), 1));
    read("newest", (db, t) -> db.issue().newest(t.issueKey()));
    read("edgeCounts", (db, t) -> db.issue().edgeCounts(t.issueKey()));
    read("aggregate", (db, t) -> db.issue().perTitle(t.id(), t.text()));
    read("withEdges", (db, t) -> db.issue().withEdges(t.issueKey()).get());
    read("collection", (db, t) -> db.projectPage(t.id(), t.any()).get());
    read(
        "traversal",
        (db, t) -> db.traverse(t.issueKey()).followUpTo(2, db.overlap().forward()).nodes());
    read(
        "traversal to shared nodes",
        (db, t) -> db.traverse(t.issueKey()).follow(db.watch().backward()).nodes());
  }

  private void addQueries() {
    query("shards", (db, t) -> db.issue().all(t.id()));
    query("lookup rows", (db, t) -> db.issue().ofProject(t.id(), t.any()));
    query("tags", (db, t) -> db.issue().tagged(t.id(), "tag"));
    query("ranking", (db, t) -> db.project().busiest(t.id()));
    query("groups", (db, t) -> db.issue().commonest(t.id()));
    query("history", (db, t) -> db.issue().history(IssueKey.of(t.id(), 1)));
    query("links", (db, t) -> db.overlap().from(t.issueKey()));
    query("links to shared nodes", (db, t) -> db.watch().to(t.issueKey()));
    query("links of the tenant's own row", (db, t) -> db.seat().from(OrgKey.of(t.id())));
  }

  private void addWrites() {
    write("create", (db, t) -> db.issue().create(t.extraIssue()));
    write("put", (db, t) -> db.memo().put(t.memo()));
    write("put by hand-made keys", (db, t) -> db.invoice().put(t.invoice()));
    write(
        "update",
        (db, t) -> db.issue().update(t.issueKey(), issue -> issue.title(t.text()).addPoints(1)));
    write(
        "signed update",
        (db, t) ->
            db.as(t.text(), t.text())
                .issue()
                .update(t.issueKey(), issue -> issue.assignee(t.any())));
    write(
        "claim across tenants",
        (db, t) -> db.issue().update(t.issueKey(), issue -> issue.handle("handle" + t.any())));
    write(
        "upsert",
        (db, t) -> db.project().upsert(t.project(t.any()), project -> project.name(t.text())));
    write("draft", (db, t) -> db.issue().updateDraft(t.issueKey(), issue -> issue.title(t.text())));
    write("delete", (db, t) -> db.memo().delete(t.memoKey()));
    write("getAndDelete", (db, t) -> db.issue().getAndDelete(IssueKey.of(t.extraIssue())));
    write("deleteWithEdges", (db, t) -> db.issue().deleteWithEdges(IssueKey.of(t.extraIssue())));
    write("link", (db, t) -> db.overlap().put(t.overlap()));
    write("link from a shared node", (db, t) -> db.watch().put(t.watch()));
    write("link to a shared node", (db, t) -> db.seat().put(t.seat()));
    write("unlink from a shared node", (db, t) -> db.watch().unlink(WatchKey.of(t.watch())));
    write("forTenant again", (db, t) -> db.forTenant(t.id()).org().put(new Org(t.id(), t.text())));
  }

  /** The table's own tenant comes first in each, and must not get its part done alone. */
  private void addMixtures() {
    add(
        "getAll",
        Reach.NAMED,
        s -> s.db().issue().getAll(List.of(s.own().issueKey(), s.named().issueKey())));
    add(
        "snapshot",
        Reach.NAMED,
        s -> {
          List<ItemKey<?>> keys =
              List.of(s.own().projectKey(), UserKey.of(1), s.named().issueKey());
          Snapshot snapshot = s.db().snapshot(keys);
          return keys.stream().map(snapshot::get).toList();
        });
    run(
        "putAll",
        Reach.NAMED,
        s -> s.db().memo().putAll(List.of(s.own().memo(), s.named().memo())));
    run(
        "putAll of links",
        Reach.NAMED,
        s -> s.db().watch().putAll(List.of(s.own().watch(), s.named().watch())));
    run(
        "deleteAll",
        Reach.NAMED,
        s -> s.db().memo().deleteAll(List.of(s.own().memoKey(), s.named().memoKey())));
    run(
        "unlinkAll",
        Reach.NAMED,
        s ->
            s.db()
                .seat()
                .unlinkAll(List.of(SeatKey.of(s.own().seat()), SeatKey.of(s.named().seat()))));
    run(
        "transaction",
        Reach.NAMED,
        s ->
            s.db()
                .transaction(
                    tx -> {
                      tx.issue().update(s.own().issueKey(), issue -> issue.addPoints(1));
                      tx.memo().put(s.named().memo());
                    }));
    run(
        "check in a transaction",
        Reach.NAMED,
        s ->
            s.db()
                .transaction(
                    tx -> {
                      tx.memo().put(s.own().memo());
                      tx.project().check(s.named().projectKey(), project -> project.exists());
                    }));
    run("idempotency token", Reach.NAMED, this::useAToken);
  }

  /** All tenants use the same tokens, and each one's first use must be applied. */
  private void useAToken(Scene s) {
    long number = s.own().any();
    Invoice invoice = new Invoice(s.named().id(), 100 + number, Tenant.markOf(s.named().id()));
    s.db().transaction("token" + number, tx -> tx.invoice().create(invoice));
    assertThat(s.db().invoice().get(InvoiceKey.of(invoice))).contains(invoice);
  }

  private void addWhatCrosses() {
    add("pattern across tenants", Reach.ACROSS, s -> s.db().issue().worth(s.own().any()).list());
    add(
        "unique field across tenants",
        Reach.ACROSS,
        s -> s.db().issue().getByHandle("handle of " + Tenant.markOf(s.named().id())));
    add("scan", Reach.ACROSS, s -> s.db().user().everyone().list());
    add("links from a shared node", Reach.ACROSS, s -> s.db().watch().from(user(s)).list());
    add("links to a shared node", Reach.ACROSS, s -> s.db().seat().to(user(s)).list());
    add("withEdges of a shared node", Reach.ACROSS, s -> s.db().user().withEdges(user(s)).get());
    add(
        "traversal from a shared node",
        Reach.ACROSS,
        s -> s.db().traverse(user(s)).follow(s.db().watch().forward()).keys());
    add("audit", Reach.ACROSS, s -> s.db().audit());
    add("repair", Reach.ACROSS, s -> s.db().repair());
    add("verify", Reach.ACROSS, s -> s.db().verify());
    add("migrate", Reach.ACROSS, s -> s.db().migrate());
    add("eraseTenant", Reach.ACROSS, s -> s.db().eraseTenant(s.named().id()));
    add(
        "load",
        Reach.ACROSS,
        s -> s.db().load(Stream.of(s.named().memo()), TableLoadOptions.defaults()));
    run("purge", Reach.ACROSS, s -> s.db().purge(s.named().memoKey()));
    run("createTable", Reach.ACROSS, s -> s.db().createTable());
  }

  private void addShared() {
    add("get of a shared value", Reach.SHARED, s -> s.db().user().get(user(s)));
    add(
        "change of a shared value's eventual copies",
        Reach.SHARED,
        s -> s.db().user().update(user(s), user -> user.city("city" + s.own().any())));
    add(
        "change of a shared value's copies",
        Reach.SHARED,
        s -> s.db().user().update(user(s), user -> user.name("name" + s.own().any())));
    add(
        "updateInSteps of a shared value",
        Reach.SHARED,
        s -> s.db().user().updateInSteps(user(s), user -> user.name("name" + s.own().any())));
    run(
        "deleteWithEdges of a shared value",
        Reach.SHARED,
        s -> s.db().user().deleteWithEdges(UserKey.of(Tenant.WATCHER)));
    add(
        "traversal through a shared node",
        Reach.SHARED,
        s ->
            s.db()
                .traverse(s.own().issueKey())
                .follow(s.db().watch().backward())
                .follow(s.db().watch().forward())
                .nodes());
    add(
        "path to any tenant's node",
        Reach.SHARED,
        s ->
            s.db()
                .traverse(s.own().issueKey())
                .shortestPathTo(s.named().issueKey(), 3, s.db().overlap().forward()));
  }

  private static UserKey user(Scene s) {
    return UserKey.of(s.own().any());
  }

  private void query(String name, BiFunction<TrackerTable, Tenant, QueryResults<?>> query) {
    List<String> known = new ArrayList<>();
    read(
        "query of " + name,
        (db, t) -> {
          ResultPage<?> page = query.apply(db, t).page(1, null);
          page.cursor().ifPresent(known::add);
          return List.of(page.items(), query.apply(db, t).list());
        });
    add(
        "any tenant's cursor in " + name,
        Reach.SHARED,
        s ->
            query
                .apply(s.db(), s.own())
                .page(2, known.isEmpty() ? null : known.get(s.own().random().nextInt(known.size())))
                .items());
  }

  private void read(String name, BiFunction<TrackerTable, Tenant, Object> call) {
    add(name, Reach.NAMED, s -> call.apply(s.db(), s.named()));
  }

  private void write(String name, BiConsumer<TrackerTable, Tenant> call) {
    run(name, Reach.NAMED, s -> call.accept(s.db(), s.named()));
  }

  private void run(String name, Reach reach, Consumer<Scene> call) {
    add(
        name,
        reach,
        s -> {
          call.accept(s);
          return "done";
        });
  }

  private void add(String name, Reach reach, Function<Scene, Object> call) {
    kinds.add(new Kind(name, reach, call));
  }
}
