package dev.dynaloom.acceptance.adopted.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.adopted.forms.Plant.Fault;
import dev.dynaloom.acceptance.adopted.forms.Plant.Machine;
import dev.dynaloom.acceptance.adopted.forms.Plant.MachineId;
import dev.dynaloom.acceptance.adopted.forms.Plant.Sample;
import dev.dynaloom.acceptance.adopted.forms.Plant.Shift;
import dev.dynaloom.acceptance.adopted.forms.Plant.ShiftDay;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class FormattedKeysTest {
  private static final LocalDate DAY = LocalDate.of(2024, 2, 29);
  private static final Instant NINE = Instant.parse("2024-02-29T09:00:00Z");
  private static final Instant NOON = Instant.parse("2024-02-29T12:00:00Z");
  private static final long A_DAY = 86_400;

  private Sandbox sandbox;
  private PlantTable db;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = PlantTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @Test
  void anIdIsSplitBetweenTheKeys() {
    store(Map.of("PK", fromS("SENSOR#s#2024-02-29"), "SK", fromS("09:00:00"), "level", fromN("1")));
    db.sample().create(new Sample("s", NOON, 2));

    assertThat(sandbox.keys()).contains("SENSOR#s#2024-02-29 / 12:00:00");
    assertThat(db.sample().get(SampleKey.of("s", NINE))).contains(new Sample("s", NINE, 1));
    assertThat(SampleKey.parse("SENSOR#s#2024-02-29", "09:00:00"))
        .isEqualTo(SampleKey.of("s", NINE));
    assertThat(db.audit().findings()).isEmpty();
    assertThatThrownBy(() -> db.sample().put(new Sample("s", NOON.plusMillis(1), 3)))
        .hasMessageContaining("is finer than the key");
  }

  @Test
  void aTimeOfAnotherDayIsNotTakenForOneOfThis() {
    Sample first = new Sample("s", NINE, 1);
    Sample second = new Sample("s", NOON, 2);
    db.sample().putAll(List.of(first, second));
    var day = db.sample().onDay("s", DAY);

    assertThat(day.at(KeyRange.above(NINE)).list()).containsExactly(second);
    assertThat(day.at(KeyRange.above(NOON.minusSeconds(A_DAY))).list())
        .containsExactly(first, second);
    assertThat(day.at(KeyRange.between(NOON, NINE.plusSeconds(A_DAY))).list())
        .containsExactly(second);
    assertThat(day.at(KeyRange.atLeast(NINE.plusSeconds(A_DAY))).list()).isEmpty();
    assertThat(day.at(NINE).list()).containsExactly(first);
    assertThat(day.at(NINE.plusSeconds(A_DAY)).list()).isEmpty();
  }

  @Test
  void anExactTimeLeavesOutOthersOfItsSecond() {
    Fault late = new Fault(2, "a", NINE.plusMillis(500));
    db.fault().putAll(List.of(new Fault(1, "a", NINE), late));

    assertThat(db.fault().onLine("a").at(late.at()).list()).containsExactly(late);
    assertThat(db.fault().onLine("a").at(late.at()).count()).isEqualTo(1);
  }

  @Test
  void aBoundMayLieBeyondItsFormat() {
    Fault fault = db.fault().put(new Fault(1, "a", NINE));
    db.machine().put(new Machine(1, "east", 7));

    assertThat(db.fault().onLine("a").at(KeyRange.between(NINE, Instant.MAX)).list())
        .containsExactly(fault);
    assertThat(db.fault().onLine("a").at(KeyRange.above(Instant.MIN)).list())
        .containsExactly(fault);
    assertThat(db.machine().inHall("east").ticket(KeyRange.between(-1, 1000)).count()).isEqualTo(1);
    assertThat(db.machine().inHall("east").ticket(KeyRange.atLeast(1000)).count()).isZero();
    assertThatThrownBy(
            () -> db.fault().put(new Fault(2, "a", Instant.parse("+10000-01-01T00:00:00Z"))))
        .hasMessageContaining("holds the years 1 to 9999");
  }

  @Test
  void aKeyOnlyTimeIsReadFromItsFinestKey() {
    Shift shift = new Shift(DAY, "blue", NOON);
    db.shift().put(shift);

    assertThat(db.shift().get(ShiftKey.of(DAY))).contains(shift);
    assertThat(db.shift().ending(YearMonth.of(2024, 2)).list()).containsExactly(new ShiftDay(DAY));
  }

  @Test
  void anIndexOfKeysGivesIdsAndBoundsAFieldNamedAsItsKey() {
    db.machine().putAll(List.of(new Machine(1, "east", 7), new Machine(2, "east", 10)));

    assertThat(db.machine().inHall("east").list())
        .containsExactly(new MachineId(1), new MachineId(2));
    assertThat(db.machine().inHall("east").filter(c -> c.id().eq(1L)).list())
        .containsExactly(new MachineId(1));
    assertThat(db.machine().inHall("east").ticket(KeyRange.above(7)).list())
        .containsExactly(new MachineId(2));
  }

  @Test
  void aRowWhoseKeysNameTwoIdsIsOfAnotherType() {
    Machine machine = db.machine().put(new Machine(1, "east", 7));
    store(Map.of("PK", fromS("MACHINE#1"), "SK", fromS("MACHINE#2")));

    assertThat(db.machine().all().list()).containsExactly(machine);
    assertThat(db.audit().findings()).isEmpty();
  }

  private void store(Map<String, AttributeValue> row) {
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }

  @Test
  void aRepeatWithATokenDoesNothingAlthoughItsKeyCouldNotBeMade() {
    MachineKey key = MachineKey.of(db.machine().create(new Plant.Machine(1, "A", 1)));

    for (int i = 0; i < 2; i++) {
      db.transaction("once", tx -> tx.machine().update(key, machine -> machine.addTicket(-1)));
    }

    assertThat(db.machine().get(key).orElseThrow().ticket()).isZero();
  }

  @Test
  void aWriteWorksWithTheTimeThatItsKeysKeep() {
    Instant minute = Instant.parse("2026-03-01T17:30:00Z");
    LocalDate day = LocalDate.of(2026, 3, 1);

    Plant.Shift shift = db.shift().create(new Plant.Shift(day, "red", minute.plusSeconds(45)));

    assertThat(shift.end()).isEqualTo(minute);
    assertThat(db.shift().get(ShiftKey.of(day))).contains(shift);
  }

  @Test
  void unlessThatWouldMoveItsRow(Sandbox sandbox) {
    db.duty().create(new Plant.Duty(1, Instant.parse("2020-08-20T15:44:05Z")));

    assertThat(sandbox.rows())
        .map(row -> row.get("logPk"))
        .contains(AttributeValue.fromS("ON#Thu"));
  }
}
