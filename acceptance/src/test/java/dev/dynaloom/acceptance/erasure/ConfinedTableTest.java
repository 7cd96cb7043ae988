package dev.dynaloom.acceptance.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.erasure.Studio.Artist;
import dev.dynaloom.acceptance.erasure.Studio.Viewing;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.CrossTenantException;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.UniqueViolationException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class ConfinedTableTest extends StudioFixture {
  private static final SketchKey MINE = SketchKey.of(OWN, 1);
  private static final SketchKey THEIRS = SketchKey.of(OTHER, 1);

  private StudioTable own;

  @BeforeEach
  void confine() {
    fill(OWN);
    own = db.forTenant(OWN);
  }

  private void assertRefusedUnsent(String reason, ThrowingCallable... calls) {
    for (int i = 0; i < calls.length; i++) {
      sandbox.forgetRequests();
      assertThatThrownBy(calls[i], "call %d", i)
          .isInstanceOf(CrossTenantException.class)
          .hasMessageContainingAll("confined to tenant acme.", reason);
      assertThat(sandbox.operations()).as("call %d", i).isEmpty();
    }
  }

  @Test
  void anotherTenantsKeysAndValuesAreRefused() {
    List<SketchKey> many =
        Stream.concat(
                LongStream.range(0, 150).mapToObj(id -> SketchKey.of(OWN, id)), Stream.of(THEIRS))
            .toList();

    assertRefusedUnsent(
        "another tenant's",
        () -> own.sketch().get(THEIRS),
        () -> own.sketch().getAll(many),
        () -> own.sketch().create(sketch(OTHER, 9, null)),
        () -> own.sketch().update(THEIRS, sketch -> sketch.title("Mine")),
        () -> own.sketch().updateInSteps(THEIRS, sketch -> sketch.title("Mine")),
        () -> own.sketch().putAll(List.of(sketch(OWN, 9, null), sketch(OTHER, 9, null))),
        () -> own.sketch().deleteAll(many),
        () -> own.sketch().edgeCounts(THEIRS),
        () -> own.sketch().version(THEIRS, 1),
        () -> own.sketch().putDraft(sketch(OTHER, 1, null)),
        () -> own.sketch().commitDraft(THEIRS),
        () -> own.sketch().discardDraft(THEIRS),
        () -> own.sketch().perTitle(OTHER, "Tree"),
        () -> own.viewing().get(ViewingKey.of(OTHER, 1, 1)),
        () -> own.viewing().link(new Viewing(OTHER, 2, 1, "")),
        () -> own.receipt().get(ReceiptKey.of(OTHER, 1)),
        () -> own.snapshot(List.of(MINE, THEIRS)),
        () -> own.as("me", "why").sketch().get(THEIRS),
        () ->
            own.transaction(
                "token",
                tx -> {
                  tx.sketch().update(MINE, sketch -> sketch.title("Mine"));
                  tx.sketch().check(THEIRS, sketch -> sketch.exists());
                }));
  }

  @Test
  void anotherTenantsQueriesAreRefused() {
    assertRefusedUnsent(
        "asks for tenant acme2",
        () -> own.sketch().titled(OTHER, "Tree").list(),
        () -> own.sketch().titled(OTHER, "Tree").count(),
        () -> own.sketch().commonest(OTHER).list(),
        () -> own.sketch().history(THEIRS).list(),
        () -> own.sketch().newest(THEIRS),
        () -> own.sketch().withEdges(THEIRS).get(),
        () -> own.viewing().to(THEIRS).list());
    String cursor = db.sketch().titled(OTHER, "Tree").page(1, null).cursor().orElseThrow();
    assertThatThrownBy(() -> own.sketch().titled(OWN, "Tree").page(1, cursor))
        .isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void whatCrossesAndAdministrationAreRefused() {
    assertRefusedUnsent(
        "reaches across tenants",
        () -> own.sketch().titledAnywhere("Tree").list(),
        () -> own.sketch().getByCode(OWN + "-1"),
        () -> own.artist().everyone().list(),
        () -> own.artist().withEdges(ANN).get(),
        () -> own.viewing().from(ANN).list(),
        () -> own.artist().deleteWithEdges(ANN),
        () ->
            own.traverse(MINE)
                .follow(own.viewing().backward())
                .follow(own.viewing().forward())
                .nodes(),
        own::createTable,
        own::verify,
        own::migrate,
        own::audit,
        own::repair,
        own::changeConsumer,
        () -> own.load(Stream.of(sketch(OWN, 9, null)), TableLoadOptions.defaults()),
        () -> own.purge(MINE),
        () -> own.eraseTenant(OWN));
    assertRefusedUnsent("cannot act for tenant acme2", () -> own.forTenant(OTHER));
  }

  @Test
  void aTableThatJoinsItsTransactionIsConfinedToo() {
    DynamoDbClient client = sandbox.client();
    StudioTable host = StudioTable.on(client, sandbox.name()).forTenant(OWN);
    StudioTable open = StudioTable.on(client, sandbox.name() + "-second");

    assertRefusedUnsent(
        "another tenant's",
        () -> host.transaction(tx -> tx.on(open).sketch().delete(THEIRS)),
        () -> open.transaction(tx -> tx.on(host).sketch().delete(THEIRS)));
    assertThatThrownBy(() -> host.transaction(tx -> tx.on(open.forTenant(OTHER))))
        .isInstanceOf(CrossTenantException.class);
  }

  @Test
  void itsOwnRowsAndSharedOnesAreAllowed() {
    own.viewing().link(new Viewing(OWN, 2, 2, "good"));
    own.artist().create(new Artist(3, 0));

    assertThat(own.sketch().titled(OWN, "Tree").list()).hasSize(2);
    assertThat(own.viewing().to(SketchKey.of(OWN, 2)).list()).hasSize(1);
    assertThat(own.forTenant(OWN).artist().get(ANN)).contains(new Artist(1, 4));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aClashAcrossTenantsDoesNotNameTheOther() {
    assertThatThrownBy(() -> own.sketch().update(MINE, sketch -> sketch.code(OTHER + "-1")))
        .isInstanceOf(UniqueViolationException.class)
        .hasMessageContaining("another tenant")
        .hasMessageNotContaining(OTHER);
  }

  @Test
  void aRefusalCompletesTheFuture() {
    StudioAsyncTable async =
        StudioAsyncTable.on(sandbox.asyncClient(), sandbox.name()).forTenant(OWN);

    assertThat(
            List.of(
                async.sketch().get(THEIRS),
                async.sketch().titled(OTHER, "Tree").list(),
                async.audit(),
                async.eraseTenant(OWN)))
        .allSatisfy(
            future ->
                assertThatThrownBy(future::join).hasCauseInstanceOf(CrossTenantException.class));
  }

  @Test
  void tokensAndReceiptsLieUnderThePrefixAndEventsNameTheTenant() {
    Set<Optional<String>> tenants = new HashSet<>();

    db.changeConsumer()
        .withHandler(Artist.class, change -> tenants.add(change.tenant()))
        .withHandler(Viewing.class, change -> tenants.add(change.tenant()))
        .poller(sandbox.streamsClient(), "all")
        .poll();

    assertThat(tenants)
        .containsExactlyInAnyOrder(Optional.empty(), Optional.of(OWN), Optional.of(OTHER));
    RawRows rows = new RawRows(sandbox);
    assertThat(rows.ofKind("_token"))
        .extracting(row -> row.get("PK").s())
        .containsExactlyInAnyOrder("_tenant#acme#_token#first", "_tenant#acme2#_token#first");
    assertThat(rows.ofKind("_counted"))
        .hasSize(4)
        .allMatch(row -> row.get("PK").s().matches("_tenant#acme2?#_counted#.*"));
  }

  @Test
  void anIdThatNeedsEscapingIsRefused() {
    assertThatThrownBy(() -> db.forTenant("acme inc"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("acme inc");
    assertThatThrownBy(() -> db.sketch().create(sketch("acme inc", 1, null)))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
