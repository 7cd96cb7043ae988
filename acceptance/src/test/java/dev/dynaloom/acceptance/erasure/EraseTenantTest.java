package dev.dynaloom.acceptance.erasure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.erasure.Studio.Artist;
import dev.dynaloom.acceptance.erasure.Studio.Receipt;
import dev.dynaloom.acceptance.erasure.Studio.Sketch;
import dev.dynaloom.acceptance.erasure.Studio.Viewing;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;

class EraseTenantTest extends StudioFixture {
  private List<Map<String, AttributeValue>> untouched;

  @BeforeEach
  void addTheTenant() {
    db.changeConsumer().rebuildAggregates();
    untouched = sandbox.rows();
    fill(OWN);
    db.changeConsumer().rebuildAggregates();
  }

  private void assertErased() {
    assertThat(sandbox.rows()).containsExactlyInAnyOrderElementsOf(untouched);
    assertThat(db.audit().findings()).isEmpty();
  }

  private void addACircleBelowAParent() {
    db.sketch().create(sketch(OWN, 3, null));
    db.sketch().create(sketch(OWN, 4, 3L));
    db.sketch().update(SketchKey.of(OWN, 3), sketch -> sketch.after(4L));
    db.sketch().update(SketchKey.of(OWN, 1), sketch -> sketch.after(1L));
  }

  @Test
  void everyRowGoesAndIsCounted() {
    addACircleBelowAParent();
    RawRows rows = new RawRows(sandbox);
    rows.put(
        Map.of(
            "PK", AttributeValue.fromS("_tenant#acme#Newer#1"), "SK", AttributeValue.fromS("x")));
    rows.put(Map.of("PK", AttributeValue.fromS("acme#FOREIGN"), "SK", AttributeValue.fromS("x")));
    Map<String, AttributeValue> orphan =
        new HashMap<>(
            rows.ofKind("Sketch.unique.code").stream()
                .filter(row -> row.get("PK").s().endsWith("acme-1"))
                .findFirst()
                .orElseThrow());
    orphan.put("PK", AttributeValue.fromS(orphan.get("PK").s() + "-once"));
    rows.put(orphan);
    int before = sandbox.rows().size();

    assertThat(db.eraseTenant(OWN)).isEqualTo(before - untouched.size());

    assertErased();
    assertThat(db.eraseTenant(OWN)).isZero();
  }

  @Test
  void theFirstScanTakesAChainFromItsEndAndLeavesNothingDangling() {
    LongStream.range(3, 9).forEach(id -> db.sketch().create(sketch(OWN, id, id - 1)));
    StudioTable unrecorded = StudioTable.on(sandbox.rawClient(), sandbox.name());
    StudioTable watched =
        StudioTable.on(
            sandbox.client(
                Faults.before(
                    Faults.TRANSACTION, () -> assertThat(unrecorded.audit().findings()).isEmpty())),
            Faults.options(sandbox));

    watched.eraseTenant(
        OWN,
        TableJobOptions.defaults()
            .withProgress(
                now -> {
                  if (now.step().startsWith("Sweep")) {
                    assertThat(db.artist().get(ANN)).contains(new Artist(1, 2));
                  }
                }));

    assertErased();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 8, 14})
  void aKilledErasureGoesOn(int write) {
    addACircleBelowAParent();
    StudioTable doomed =
        StudioTable.on(
            sandbox.client(Faults.crashingAt(Faults.nth(write, Faults.WRITE))),
            Faults.options(sandbox));
    assertThatThrownBy(() -> doomed.eraseTenant(OWN)).isInstanceOf(Faults.Crash.class);

    assertThat(
            StudioAsyncTable.on(sandbox.asyncClient(), Faults.options(sandbox))
                .eraseTenant(OWN)
                .join())
        .isPositive();

    assertErased();
  }

  @Test
  void aResumedRunDoesNotSayThatNothingIsLeft() {
    Predicate<DynamoDbRequest> clearsAPlace =
        request ->
            request instanceof DeleteItemRequest delete
                && delete.key().get("PK").s().startsWith("_migration");
    StudioTable doomed =
        StudioTable.on(sandbox.client(Faults.crashingAt(clearsAPlace)), Faults.options(sandbox));
    assertThatThrownBy(() -> doomed.eraseTenant(OWN)).isInstanceOf(Faults.Crash.class);
    db.receipt().create(new Receipt(OWN, 2, Instant.now().plusSeconds(60)));

    assertThat(db.eraseTenant(OWN)).isOne();

    assertErased();
  }

  @Test
  void anIdThatOnlyHandMadeKeysCanHoldIsErasedToo() {
    db.receipt().create(new Receipt("acme inc", 1, Instant.now().plusSeconds(60)));

    assertThat(db.eraseTenant("acme inc")).isOne();
  }

  @Test
  void workersShareIt() {
    addACircleBelowAParent();

    IntStream.range(0, 3)
        .forEach(worker -> db.eraseTenant(OWN, TableJobOptions.defaults().withWorker(worker, 3)));

    assertErased();
    assertThatThrownBy(() -> db.eraseTenant(OWN, TableJobOptions.defaults().withTypes("Sketch")))
        .hasMessageContaining("no types");
  }

  @Test
  void aPurgeRefusesChildrenAndTakesAppendOnlyLinksAndTheDraft() {
    SketchKey first = SketchKey.of(OWN, 1);
    assertThatThrownBy(() -> db.purge(first)).isInstanceOf(HasEdgesException.class);
    assertThat(db.viewing().to(first).list()).hasSize(1);

    db.purge(SketchKey.of(OWN, 2));
    db.purge(first);

    assertThat(db.sketch().newest(first)).isEmpty();
    assertThat(db.viewing().from(ANN).list()).extracting(Viewing::org).containsExactly(OTHER);
    assertThat(db.artist().get(ANN)).contains(new Artist(1, 2));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aLoadWorksOutTotalsAndReplacesNoAppendOnlyValue() {
    TableLoadOptions replacing =
        TableLoadOptions.defaults().withExisting(TableLoadOptions.Existing.REPLACE);
    List<Object> values =
        List.of(
            new Artist(3, 99),
            new Sketch(OWN, 8, 3, null, "x", "Tree", 4),
            new Sketch(OWN, 9, 3, 8L, "y", "Tree", 2));

    assertThat(db.load(values.stream(), replacing).created()).isEqualTo(3);

    assertThat(db.artist().get(ArtistKey.of(3))).contains(new Artist(3, 2));
    assertThat(db.load(values.stream(), TableLoadOptions.defaults()).skipped()).isEqualTo(3);
    assertThatThrownBy(() -> db.load(Stream.of(new Viewing(OWN, 1, 1, "changed")), replacing))
        .hasMessageContaining("@AppendOnly");
  }
}
