package dev.dynaloom.acceptance.overlap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.overlap.Blog.Author;
import dev.dynaloom.acceptance.overlap.Blog.Essay;
import dev.dynaloom.acceptance.overlap.Ward.Doctor;
import dev.dynaloom.acceptance.overlap.Ward.Patient;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.Snapshot;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

@EngineTest
class OverlappingKeysTest {
  private static final Doctor HOUSE = new Doctor("D1", "House");
  private static final Patient IMPOSTOR = new Patient("D1", "Ada");
  private static final PatientKey TAKEN = PatientKey.of("D1");

  @Test
  void noWriteTouchesTheRowOfAnotherType(Sandbox sandbox) {
    WardTable db = ward(sandbox);
    WardAsyncTable async = WardAsyncTable.on(sandbox.asyncClient(), sandbox.name());
    db.doctor().create(HOUSE);
    var before = sandbox.rows();

    List<ThrowingCallable> writes =
        List.of(
            () -> db.patient().create(IMPOSTOR),
            () -> db.patient().put(IMPOSTOR),
            () -> db.patient().putIf(IMPOSTOR, c -> c.exists()),
            () -> db.patient().update(TAKEN, u -> u.name("Ada")),
            () -> db.patient().upsert(IMPOSTOR, u -> u.name("Ada")),
            () -> db.patient().delete(TAKEN),
            () -> db.patient().getAndDelete(TAKEN),
            () -> db.patient().putAll(List.of(IMPOSTOR)),
            () -> db.patient().deleteAll(List.of(TAKEN)),
            () -> db.purge(TAKEN),
            () -> db.load(Stream.of(IMPOSTOR), TableLoadOptions.defaults()),
            () ->
                db.transaction(
                    tx -> {
                      tx.patient().put(new Patient("P1", "Ben"));
                      tx.patient().delete(TAKEN);
                    }),
            () ->
                db.transaction(
                    tx -> {
                      tx.patient().put(new Patient("P1", "Ben"));
                      tx.patient().check(TAKEN, c -> c.exists());
                    }),
            () -> async.patient().put(IMPOSTOR).join(),
            () -> async.patient().delete(TAKEN).join());

    assertThat(writes)
        .allSatisfy(
            write ->
                assertThatThrownBy(write)
                    .hasStackTraceContaining("D1 / A, is taken by a row of another type"));
    assertThat(sandbox.rows()).isEqualTo(before);
  }

  @Test
  void anotherTypeAtItsKeyDoesNotBringAnExpiredValueBack(Sandbox sandbox) {
    WardTable db = ward(sandbox);
    db.visitor().create(new Ward.Visitor("D1", "b1", Instant.now().plus(Duration.ofDays(1)), 0));
    // As DynamoDB leaves it once a later version, with an earlier expiry, has run out.
    sandbox
        .rawClient()
        .deleteItem(
            row -> row.tableName(sandbox.name()).key(Map.of("PK", fromS("D1"), "SK", fromS("A"))));
    db.doctor().create(HOUSE);

    assertThat(db.visitor().newest(VisitorKey.of("D1"))).isEmpty();
  }

  @Test
  void aRefusedWriteLeavesNoGuardOrVersionBehind(Sandbox sandbox) {
    WardTable db = ward(sandbox);
    db.doctor().create(HOUSE);
    Instant tomorrow = Instant.now().plus(Duration.ofDays(1));
    var before = sandbox.rows();

    assertThatThrownBy(() -> db.visitor().create(new Ward.Visitor("D1", "b1", tomorrow, 0)))
        .hasMessageContaining("taken by a row of another type");
    assertThat(sandbox.rows()).isEqualTo(before);

    db.visitor().create(new Ward.Visitor("V1", "b1", tomorrow, 0));
    assertThatThrownBy(() -> db.patient().delete(PatientKey.of("V1")))
        .hasMessageContaining("taken by a row of another type");
    db.visitor().delete(VisitorKey.of("V1"));
    db.patient().create(new Patient("V1", "Ben"));
    assertThat(db.visitor().history(VisitorKey.of("V1")).list()).hasSize(2);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aReadFindsOnlyItsOwnType(Sandbox sandbox) {
    WardTable db = ward(sandbox);
    db.doctor().create(HOUSE);

    assertThat(db.patient().get(TAKEN)).isEmpty();
    assertThat(db.patient().getAll(List.of(TAKEN))).isEmpty();
    Snapshot both = db.snapshot(List.of(TAKEN, DoctorKey.of(HOUSE)));
    assertThat(both.get(TAKEN)).isEmpty();
    assertThat(both.get(DoctorKey.of(HOUSE))).contains(HOUSE);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void theCheckCostsNoRequest(Sandbox sandbox) {
    WardTable db = ward(sandbox);
    PatientKey key = PatientKey.of("P1");

    assertThat(
            sandbox.operationsOf(
                () -> {
                  db.patient().put(new Patient("P1", "Ben"));
                  db.patient().update(key, u -> u.name("Benjamin"));
                  db.patient().delete(key);
                }))
        .containsExactly("UpdateItem", "UpdateItem", "DeleteItem");
  }

  @Test
  void aRowThatChangesItsTypeAfterTheReadIsKept(Sandbox sandbox) {
    ward(sandbox);
    store(sandbox, Map.of("type", fromS("doctor")));
    WardTable raced =
        WardTable.on(
            sandbox.client(
                (request, engine) -> {
                  if (request instanceof UpdateItemRequest) {
                    store(sandbox, Map.of("type", fromS("patient")));
                  }
                  return engine.apply(request);
                }),
            sandbox.name());

    assertThatThrownBy(() -> raced.doctor().update(DoctorKey.of(HOUSE), u -> u.name("Wilson")))
        .hasMessageContaining("taken by a row of another type");
    assertThat(raced.patient().get(TAKEN)).contains(IMPOSTOR);
  }

  @Test
  void aRowWithoutItsTypeIsNobodys(Sandbox sandbox) {
    WardTable db = ward(sandbox);
    store(sandbox, Map.of());
    var before = sandbox.rows();

    assertThat(db.patient().get(TAKEN)).isEmpty();
    assertThat(db.doctor().get(DoctorKey.of(HOUSE))).isEmpty();
    assertThatThrownBy(() -> db.patient().delete(TAKEN)).isInstanceOf(DynaloomException.class);
    db.repair();
    assertThat(sandbox.rows()).isEqualTo(before);
  }

  @Test
  void aTransactionCannotNameTwoTypesAtOneKey(Sandbox sandbox) {
    WardTable db = ward(sandbox);
    var before = sandbox.rows();

    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      tx.doctor().put(HOUSE);
                      tx.patient().put(IMPOSTOR);
                    }))
        .hasMessageContaining("doctor(id=D1) and patient(id=D1) have the same key");
    assertThat(sandbox.rows()).isEqualTo(before);
  }

  @Test
  void withoutATypeAttributeTheMostFixedTextDecides(Sandbox sandbox) {
    BlogTable db = BlogTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Author ada = db.author().create(new Author("ada", "Counts"));
    Essay notes = db.essay().create(new Essay("ada", "notes", "On engines"));

    List<ThrowingCallable> calls =
        List.of(
            () -> db.essay().put(new Essay("ada", "PROFILE", "")),
            () -> db.essay().get(EssayKey.of("ada", "PROFILE")),
            () -> db.essay().delete(EssayKey.of("ada", "PROFILE")));

    assertThat(calls)
        .allSatisfy(
            call ->
                assertThatThrownBy(call)
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessage(
                        "This id of Essay gives USER#ada / PROFILE, which is a key of Author"));
    assertThat(db.essay().byUser("ada").list()).containsExactly(notes);
    assertThat(db.author().get(AuthorKey.of(ada))).contains(ada);
    assertThat(db.audit().findings()).isEmpty();
  }

  private static WardTable ward(Sandbox sandbox) {
    WardTable db = WardTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    return db;
  }

  /** As another program would, without a revision. */
  private static void store(Sandbox sandbox, Map<String, AttributeValue> type) {
    Map<String, AttributeValue> row = new HashMap<>(type);
    row.putAll(
        Map.of("PK", fromS("D1"), "SK", fromS("A"), "id", fromS("D1"), "name", fromS("Ada")));
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }
}
