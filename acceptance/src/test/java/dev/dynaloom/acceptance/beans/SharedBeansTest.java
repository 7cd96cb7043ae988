package dev.dynaloom.acceptance.beans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.beans.Ledger.Charge;
import dev.dynaloom.acceptance.beans.Ledger.Payer;
import dev.dynaloom.acceptance.beans.Meters.Place;
import dev.dynaloom.acceptance.beans.Meters.Position;
import dev.dynaloom.acceptance.beans.Meters.Room;
import dev.dynaloom.acceptance.beans.Meters.Sample;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Beans with the rarer annotations, each checked against what the Enhanced Client does. */
@DynamoDbTest
class SharedBeansTest {
  private static final SampleKey FIRST = SampleKey.of("m", 1L);

  private static <T> DynamoDbTable<T> enhanced(TestTable table, Class<T> type) {
    return DynamoDbEnhancedClient.builder()
        .dynamoDbClient(table.client())
        .build()
        .table(table.name(), TableSchema.fromClass(type));
  }

  private static MetersTable meters(TestTable table) {
    enhanced(table, Sample.class).createTable();
    return MetersTable.on(table.client(), table.name());
  }

  private static Sample sample(long sequence, int level) {
    Sample sample = new Sample();
    sample.setPosition(new Position());
    sample.getPosition().setMeter("m");
    sample.getPosition().setSequence(sequence);
    sample.setLevel(level);
    sample.setPlace(place("mill"));
    sample.setCalibratedAt(place("lab"));
    return sample;
  }

  private static Place place(String name) {
    Place place = new Place();
    place.setRegion("north");
    place.setName(name);
    place.setRoom(new Room("attic", 3));
    return place;
  }

  @Test
  void keysAndIndexesAreThoseThatItCreates(TestTable table) {
    MetersTable db = meters(table);
    enhanced(table, Sample.class).putItem(sample(10, 2));
    db.sample().create(sample(9, 11));

    db.verify();
    assertThat(db.sample().ofMeter("m").list()).map(Sample::getLevel).containsExactly(11, 2);
    assertThat(db.sample().byLevel("m").list()).map(Sample::getLevel).containsExactly(2, 11);
    assertThat(db.sample().atSite("north", "mill").list()).hasSize(2);
    assertThat(SampleKey.of(sample(1, 0))).isEqualTo(FIRST);
  }

  @Test
  void flattenedClassesNestAndMayShareAName(TestTable table) {
    MetersTable db = meters(table);
    enhanced(table, Sample.class).putItem(sample(1, 5));

    Sample ours =
        db.sample()
            .update(
                FIRST,
                each -> each.roomName("cellar").addFloor(-4),
                each -> each.roomName().eq("attic"));

    assertThat(ours.getPlace().getRoom()).isEqualTo(new Room("cellar", -1));
    assertThat(ours.getCalibratedAt()).usingRecursiveComparison().isEqualTo(place("lab"));
    assertThat(db.sample().put(ours))
        .usingRecursiveComparison()
        .isEqualTo(enhanced(table, Sample.class).getItem(ours));
  }

  @Test
  void whatARowLacksKeepsItsInitialValue(TestTable table) {
    MetersTable db = meters(table);
    Map<String, AttributeValue> bare =
        Map.of("meter", AttributeValue.fromS("m"), "sequence", AttributeValue.fromN("1"));
    table.client().putItem(request -> request.tableName(table.name()).item(bare));

    Sample ours = db.sample().get(FIRST).orElseThrow();

    assertThat(ours)
        .usingRecursiveComparison()
        .isEqualTo(enhanced(table, Sample.class).getItem(ours));
    assertThat(ours.getTags()).isEmpty();
    assertThat(
            db.sample()
                .ofMeter("m")
                .filter(each -> each.valid().eq(true).and(each.level().eq(0)))
                .list())
        .hasSize(1);
    assertThat(db.sample().update(FIRST, each -> each.addLevel(1)).isValid()).isTrue();
  }

  @Test
  void aFirstVersionOfZeroIsNotANewValue(TestTable table) {
    MetersTable db = meters(table);
    enhanced(table, Sample.class).putItem(sample(2, 0));

    Sample first = db.sample().put(sample(1, 0));

    assertThat(first.getRevision())
        .isZero()
        .isEqualTo(enhanced(table, Sample.class).getItem(sample(2, 0)).getRevision());
    assertThatThrownBy(() -> db.sample().put(sample(1, 0)))
        .isInstanceOf(VersionConflictException.class);
    assertThat(db.sample().put(first).getRevision()).isEqualTo(1);
    assertThatThrownBy(() -> db.sample().put(first)).isInstanceOf(VersionConflictException.class);
  }

  private static Charge charge() {
    Charge charge = new Charge();
    charge.setPayerId("p");
    charge.setNumber(7);
    charge.setState("due");
    return charge;
  }

  private static LedgerTable ledger(TestTable table) {
    LedgerTable db = LedgerTable.on(table.client(), table.name());
    db.createTable();
    return db;
  }

  @Test
  void everyKindOfWriteTakesTheVersionsStep(TestTable table) {
    LedgerTable db = ledger(table);
    DynamoDbTable<Charge> enhanced = enhanced(table, Charge.class);

    Charge created = db.charge().create(charge());
    Charge put = db.charge().put(created);
    Charge updated = db.charge().update(ChargeKey.of(put), each -> each.state("paid"));
    Charge theirs = enhanced.updateItem(updated);
    enhanced.putItem(theirs);
    Charge afterTheirs = db.charge().update(ChargeKey.of(put), each -> each.state("due"));

    assertThat(List.of(created, put, updated, theirs, afterTheirs))
        .map(Charge::getVersion)
        .containsExactly(110L, 120L, 130L, 140L, 160L);
  }

  @Test
  void propertiesForKeysFollowTheTemplates(TestTable table) {
    LedgerTable db = ledger(table);
    Charge created = db.charge().create(charge());
    assertThat(List.of(created.getPk(), created.getSk(), created.getType(), created.getStateKey()))
        .containsExactly("PAYER#p", "CHARGE#0007", "charge", "STATE#due");

    created.setState("paid");
    Charge paid = db.charge().put(created);

    assertThat(paid.getStateKey()).isEqualTo("STATE#paid");
    assertThat(db.charge().inState("paid").list())
        .usingRecursiveFieldByFieldElementComparator()
        .containsExactly(enhanced(table, Charge.class).getItem(paid));
  }

  @Test
  void aBeanWithoutAVersionComesBackWithItsKeysToo(TestTable table) {
    LedgerTable db = ledger(table);
    Ledger.Remark remark = new Ledger.Remark();
    remark.setPayerId("p");

    assertThat(List.of(db.remark().create(remark), db.remark().put(remark)))
        .map(each -> each.getPk() + " " + each.getSk() + " " + each.getType())
        .containsExactly("PAYER#p REMARK remark", "PAYER#p REMARK remark");
  }

  @Test
  void aMissingVersionIsCountedFromItsStart(TestTable table) {
    LedgerTable db = ledger(table);
    Charge created = db.charge().create(charge());
    Map<String, AttributeValue> key =
        Map.of(
            "PK",
            AttributeValue.fromS(created.getPk()),
            "SK",
            AttributeValue.fromS(created.getSk()));
    table
        .client()
        .updateItem(
            row ->
                row.tableName(table.name())
                    .key(key)
                    .updateExpression("REMOVE #v")
                    .expressionAttributeNames(Map.of("#v", "version")));

    Charge updated = db.charge().update(ChargeKey.of(created), each -> each.state("paid"));

    assertThat(updated.getVersion()).isEqualTo(110);
  }

  @Test
  void anOldVersionHasTheKeysOfItsValueAndNotOfItsRow(TestTable table) {
    LedgerTable db = ledger(table);
    Payer payer = new Payer();
    payer.setPayerId("p");
    db.payer().put(db.payer().put(payer));

    Payer first = db.payer().version(PayerKey.of("p"), 1).map(HistoryEntry::value).orElseThrow();

    assertThat(List.of(first.getPk(), first.getSk(), first.getType()))
        .containsExactly("PAYER#p", "PROFILE", "payer");
    assertThat(first.getVersion()).isEqualTo(1);
  }
}
