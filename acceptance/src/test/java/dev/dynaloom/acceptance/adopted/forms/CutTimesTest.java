package dev.dynaloom.acceptance.adopted.forms;

import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.adopted.forms.Rota.Round;
import dev.dynaloom.acceptance.adopted.forms.Rota.Site;
import dev.dynaloom.acceptance.adopted.forms.Rota.Visit;
import dev.dynaloom.acceptance.adopted.forms.Rota.Watch;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class CutTimesTest {
  private static final Instant DAY = Instant.parse("2026-03-01T00:00:00Z");
  private static final Instant MINUTE = Instant.parse("2026-03-01T17:30:00Z");
  private static final Instant SECOND = MINUTE.plusSeconds(45);

  private RotaTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    db = RotaTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void derivedKeysAreMadeOfTheCutTime() {
    Visit visit = db.visit().create(new Visit(1, "red", null, SECOND));

    assertThat(visit.at()).isEqualTo(DAY);
    assertThat(db.visit().latest("red").at(KeyRange.atMost(DAY)).list()).containsExactly(visit);
    assertThat(db.visit().inHour(DAY).list()).containsExactly(visit);
    assertThatThrownBy(() -> db.visit().create(new Visit(2, "red", null, MINUTE)))
        .isInstanceOf(UniqueViolationException.class);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aTimeIsCutFurtherWhenItsFinerKeyGoes() {
    assertThat(db.visit().create(new Visit(1, "red", "ann", SECOND)).at()).isEqualTo(MINUTE);

    Visit visit = db.visit().update(VisitKey.of(1), it -> it.removeGuide());

    assertThat(visit.at()).isEqualTo(DAY);
    assertThat(db.visit().getByAt(DAY)).contains(visit);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aKeyCountsBeforeItsCopyIsFilled() {
    db.site().create(new Site(1, "north", null));

    Watch watch = db.watch().create(new Watch(1, 1, null, SECOND));

    assertThat(db.watch().getByAt(DAY)).contains(watch);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void theNodeDecidesWhetherAnEdgeHasAKeyWithItsCopy() {
    db.site().create(new Site(1, "north", "A"));
    db.site().create(new Site(2, "south", null));

    assertThat(db.round().link(new Round(2, 1, null, SECOND)).at()).isEqualTo(MINUTE);
    assertThat(db.round().link(new Round(1, 2, "given", SECOND)).at()).isEqualTo(DAY);
    assertThat(db.audit().findings()).isEmpty();

    db.site().update(SiteKey.of(1), site -> site.removeGate());

    assertThat(db.round().latest(1).at(KeyRange.atMost(DAY)).list())
        .containsExactly(new Round(2, 1, null, DAY));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aLoadKnowsTheValueThatItHasCut() {
    Visit visit = new Visit(1, "red", null, SECOND);
    Round round = new Round(1, 1, null, SECOND);
    db.site().create(new Site(1, "north", null));

    db.load(Stream.of(visit, round), TableLoadOptions.defaults());
    db.load(Stream.of(visit, round), TableLoadOptions.defaults());

    assertThat(db.visit().getByAt(DAY)).isPresent();
  }

  @Test
  void aRepairGivesADuplicateItsOtherItems(Sandbox sandbox) {
    Visit holder = db.visit().create(new Visit(1, "red", null, DAY));
    db.visit().create(new Visit(2, "red", null, DAY.plus(1, DAYS)));
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(Map.of("PK", fromS("VISIT#2"), "SK", fromS("VISIT")))
                    .updateExpression("SET daySk = :day")
                    .expressionAttributeValues(Map.of(":day", fromS("20260301"))));

    assertThat(db.repair().findings()).map(Finding::kind).containsExactly(Finding.Kind.DUPLICATE);

    Visit duplicate = new Visit(2, "red", null, DAY);
    assertThat(db.visit().latest("red").list()).containsExactly(holder, duplicate);
    assertThat(db.visit().inHour(DAY).list()).containsExactlyInAnyOrder(holder, duplicate);
    assertThat(db.visit().getByAt(DAY)).contains(holder);

    sandbox
        .rawClient()
        .deleteItem(delete -> delete.tableName(sandbox.name()).key(lastLookup(sandbox)));

    assertThat(db.repair().mended()).map(Finding::kind).containsExactly(Finding.Kind.MISSING_ROW);

    db.visit().delete(VisitKey.of(1));

    assertThat(db.repair().findings()).isEmpty();
    assertThat(db.visit().getByAt(DAY)).contains(duplicate);
  }

  @Test
  void drawnWritesKeepWhatAReadGives() {
    Random random = new Random(22);
    Map<Long, Visit> expected = new HashMap<>();
    for (int i = 0; i < 40; i++) {
      long id = random.nextInt(4);
      String guide = random.nextBoolean() ? "ann" : null;
      Instant given = DAY.plus(random.nextInt(3), DAYS).plusSeconds(random.nextInt(150));
      Instant kept = given.truncatedTo(guide == null ? DAYS : MINUTES);
      Visit visit = new Visit(id, "red", guide, given);
      if (expected.values().stream().anyMatch(it -> it.id() != id && it.at().equals(kept))) {
        assertThatThrownBy(() -> db.visit().put(visit))
            .isInstanceOf(UniqueViolationException.class);
      } else {
        expected.put(id, new Visit(id, "red", guide, kept));
        assertThat(db.visit().put(visit)).isEqualTo(expected.get(id));
      }
    }

    assertThat(db.visit().latest("red").list())
        .containsExactlyInAnyOrderElementsOf(expected.values());
    assertThat(db.audit().findings()).isEmpty();
  }

  private static Map<String, AttributeValue> lastLookup(Sandbox sandbox) {
    return sandbox.rows().stream()
        .filter(row -> row.containsKey("team") && !row.containsKey("daySk"))
        .filter(row -> row.get("id").n().equals("2"))
        .map(row -> Map.of("PK", row.get("PK"), "SK", row.get("SK")))
        .findFirst()
        .orElseThrow();
  }
}
