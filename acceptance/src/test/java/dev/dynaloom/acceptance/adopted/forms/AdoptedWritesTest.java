package dev.dynaloom.acceptance.adopted.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.adopted.forms.Depot.Delivery;
import dev.dynaloom.acceptance.adopted.forms.Depot.Driver;
import dev.dynaloom.acceptance.adopted.forms.Depot.Parcel;
import dev.dynaloom.acceptance.adopted.forms.Depot.Route;
import dev.dynaloom.acceptance.adopted.forms.Depot.RouteShift;
import dev.dynaloom.acceptance.adopted.forms.Depot.Van;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes to rows whose keys and attributes have forms that Dynaloom itself would not choose. */
@EngineTest
class AdoptedWritesTest {
  private static final ParcelKey PARCEL = ParcelKey.of("1");
  private static final DriverKey KIM = DriverKey.of("kim");
  private static final Map<String, AttributeValue> THEIR_DRIVER =
      Map.of(
          "pk", fromS("DRIVER#kim"),
          "sk", fromS("DRIVER"),
          "kind", fromS("Driver"),
          "id", fromS("kim"),
          "name", fromS("Kim"),
          "rotaPk", fromS("DRIVERS"),
          "rotaSk", fromS("early#Kim"));

  private Sandbox sandbox;
  private DepotTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = DepotTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void aKeyOnlyFieldReachesHistoryAndLookupRows() {
    RouteKey key = RouteKey.of("r1");
    Route early = db.route().create(new Route("r1", "early", "York", 9, 0));
    db.route().updateDraft(key, route -> route.shift("late"));
    Route late = db.route().commitDraft(key);

    assertThat(late).isEqualTo(new Route("r1", "late", "York", 9, 2));
    assertThat(db.route().history(key).list())
        .extracting(entry -> entry.value())
        .containsExactly(early, late);
    assertThat(db.route().inTown("York").list()).containsExactly(late);
    assertThat(db.route().ofLength(9).list()).containsExactly(new RouteShift("r1", "late"));
    assertThat(sandbox.rows())
        .filteredOn(row -> row.containsKey("rotaSk"))
        .singleElement()
        .matches(main -> !main.containsKey("shift"));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aClashNamesTheJavaField() {
    db.van().create(new Van("1", "AB12"));

    assertThatThrownBy(() -> db.van().create(new Van("2", "AB12")))
        .isInstanceOfSatisfying(
            UniqueViolationException.class, clash -> assertThat(clash.field()).isEqualTo("plate"));
  }

  @Test
  void leavingOneIndexKeepsAKeyThatAnotherShares() {
    db.parcel().create(parcel("1"));

    Parcel unloaded = db.parcel().update(PARCEL, parcel -> parcel.removeVan());

    assertThat(db.parcel().inBay("north").list()).containsExactly(unloaded);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void leavingAnIndexOnTheTypeAttributeKeepsTheType() {
    db.parcel().create(parcel("1"));

    db.parcel().update(PARCEL, parcel -> parcel.removeDue());

    assertThat(sandbox.rows().get(0)).containsEntry("kind", fromS("Parcel"));
  }

  @Test
  void aStoredNullIsAppendedAndAddedToAsIfAbsent() {
    db.parcel().create(parcel("1"));
    store(sandbox.rows().get(0), Map.of("scans", fromNul(true), "fee", fromNul(true)));

    assertThat(db.parcel().update(PARCEL, parcel -> parcel.appendToScans(List.of("in"))).scans())
        .containsExactly("in");
    assertThat(db.parcel().update(PARCEL, parcel -> parcel.addFee(BigDecimal.ONE)).fee())
        .isEqualByComparingTo("1");
  }

  @Test
  void aVersionThatIsReadFromItsDefaultRises() {
    store(THEIR_DRIVER, Map.of());
    long read = db.driver().get(KIM).orElseThrow().version();

    assertThat(db.driver().put(new Driver("kim", "late", "Kim", read)).version()).isEqualTo(2);
    assertThatThrownBy(() -> db.driver().put(new Driver("kim", "night", "Kim", read)))
        .isInstanceOf(VersionConflictException.class);
  }

  @Test
  void anUpdateKeepsTheirChangeToAKeyOnlyFieldInTheSameKey() {
    store(THEIR_DRIVER, Map.of());
    Runnable rival = () -> store(THEIR_DRIVER, Map.of("rotaSk", fromS("late#Kim")));

    DepotTable.on(sandbox.client(Faults.before(Faults.first(Faults.WRITE), rival)), sandbox.name())
        .driver()
        .update(KIM, driver -> driver.name("Kimberly"));

    assertThat(db.driver().get(KIM).map(Driver::shift)).contains("late");
  }

  @Test
  void anUpdateInStepsReturnsTheNewValueOfAKeyOnlyField() {
    db.driver().create(new Driver("kim", "early", "Kim", 0));

    assertThat(db.driver().updateInSteps(KIM, driver -> driver.shift("late")))
        .isEqualTo(new Driver("kim", "late", "Kim", 2));
  }

  @Test
  void aLinkWhoseKeyCannotBeMadeDoesNotStopTheOthers() {
    db.driver().create(new Driver("kim", "early", "Kim", 0));
    db.parcel().putAll(List.of(parcel("1"), parcel("2")));
    Delivery sound = new Delivery("kim", "1", "noon");

    assertThatThrownBy(() -> db.delivery().putAll(List.of(sound, new Delivery("kim", "2", "a#b"))))
        .isInstanceOfSatisfying(
            BatchException.class,
            e -> assertThat(e.failures()).containsOnlyKeys(DeliveryKey.of("kim", "2")));
    assertThat(db.delivery().from(KIM).list()).containsExactly(sound);
  }

  private static Parcel parcel(String id) {
    return new Parcel(id, "north", "v1", LocalDate.of(2024, 3, 1), null, null);
  }

  private void store(Map<String, AttributeValue> row, Map<String, AttributeValue> changes) {
    Map<String, AttributeValue> changed = new HashMap<>(row);
    changed.putAll(changes);
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(changed));
  }
}
