package dev.dynaloom.acceptance.adopted.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.adopted.PublishedTable;
import dev.dynaloom.acceptance.adopted.forms.Billing.Bill;
import dev.dynaloom.acceptance.adopted.forms.Billing.Reminder;
import dev.dynaloom.acceptance.published.Reads;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

/** A table that another program also writes. */
@EngineTest
class SharedTableTest {
  private static final LocalDate MARCH = LocalDate.of(2024, 3, 1);
  private static final Bill THEIR_BILL =
      new Bill("acme", 10, "kim", MARCH, new BigDecimal("19.90"));
  private static final Map<String, AttributeValue> THEIRS =
      Map.of(
          "pk",
          fromS("ACCOUNT#acme"),
          "sk",
          fromS("BILL#000010"),
          "kind",
          fromS("bill"),
          "duePk",
          fromS("CLERK#kim"),
          "dueSk",
          fromS("20240301"),
          "due",
          fromS("2024-03-01"),
          "total",
          fromS("19.90"),
          "ledger",
          AttributeValue.fromSs(List.of("L7")));
  private static final List<Map<String, AttributeValue>> UNKNOWN =
      List.of(
          Map.of("pk", fromS("ACCOUNT#acme"), "sk", fromS("PROFILE"), "kind", fromS("account")),
          Map.of(
              "pk",
              fromS("ACCOUNT#acme"),
              "sk",
              fromS("BILL#000010#NOTE#1"),
              "kind",
              fromS("note"),
              "duePk",
              fromS("CLERK#kim"),
              "dueSk",
              fromS("20240302")),
          Map.of("pk", fromS("lock"), "sk", fromS("nightly")));

  private Sandbox sandbox;
  private Reads reads;
  private BillingTable db;

  @BeforeEach
  void storeTheirBill(Sandbox sandbox) {
    this.sandbox = sandbox;
    reads = new Reads(sandbox);
    db = BillingTable.on(reads.client(), sandbox.name());
    db.createTable();
    store(THEIRS);
  }

  @Test
  void readsKeyOnlyFieldsAndNumbersStoredAsStrings() {
    assertThat(db.bill().get(BillKey.of("acme", 10))).contains(THEIR_BILL);
  }

  @Test
  void writesPaddedNumbersAndFormattedDatesThatSort() {
    Bill ours = new Bill("acme", 9, "kim", MARCH.plusMonths(7), new BigDecimal("5.00"));
    db.bill().create(ours);

    assertThat(PublishedTable.withoutBookkeeping(sandbox))
        .contains(
            Map.of(
                "pk",
                fromS("ACCOUNT#acme"),
                "sk",
                fromS("BILL#000009"),
                "kind",
                fromS("bill"),
                "duePk",
                fromS("CLERK#kim"),
                "dueSk",
                fromS("20241001"),
                "due",
                fromS("2024-10-01"),
                "total",
                fromS("5.00")));
    assertThat(reads.list(db.bill().ofAccount("acme"))).containsExactly(ours, THEIR_BILL);
    assertThat(db.bill().ofAccount("acme").number(KeyRange.below(10)).list()).containsExactly(ours);
    assertThat(reads.list(db.bill().byClerk("kim"))).containsExactly(THEIR_BILL, ours);
    assertThat(reads.list(db.bill().byClerk("kim").due(KeyRange.above(MARCH))))
        .containsExactly(ours);
  }

  @Test
  void refusesANumberThatOverflowsItsPadding() {
    assertThatThrownBy(
            () -> db.bill().create(new Bill("acme", 1_000_000, "kim", MARCH, BigDecimal.ONE)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("number");
    assertThat(sandbox.rows()).containsExactly(THEIRS);
  }

  @Test
  void derivedKeysShareTheTableAndItsIndex() {
    Reminder reminder = new Reminder(1, "kim", MARCH);
    db.transaction(
        tx -> {
          tx.bill().check(BillKey.of(THEIR_BILL), bill -> bill.exists());
          tx.reminder().create(reminder);
        });

    assertThat(reads.globalIndexes()).isEqualTo(1);
    assertThat(reads.list(db.reminder().byRecipient("kim"))).containsExactly(reminder);
    assertThat(reads.list(db.bill().byClerk("kim"))).containsExactly(THEIR_BILL);
    assertThat(sandbox.rows()).hasSize(2).contains(THEIRS);
  }

  @Test
  void anUpdateOfTheirRowChangesOnlyWhatItNames() {
    db.bill().update(BillKey.of(THEIR_BILL), bill -> bill.due(MARCH.plusDays(1)));

    assertThat(PublishedTable.withoutBookkeeping(sandbox))
        .containsExactly(
            with(THEIRS, Map.of("due", fromS("2024-03-02"), "dueSk", fromS("20240302"))));
  }

  @Test
  void aPutOverTheirRowKeepsAttributesThatTheModelLacks() {
    db.bill().put(new Bill("acme", 10, "lee", MARCH, new BigDecimal("20.00")));

    assertThat(PublishedTable.withoutBookkeeping(sandbox))
        .containsExactly(
            with(THEIRS, Map.of("duePk", fromS("CLERK#lee"), "total", fromS("20.00"))));
  }

  @Test
  void theirRowCanBeDeletedButNotCreatedAgain() {
    assertThatThrownBy(() -> db.bill().create(THEIR_BILL))
        .isInstanceOf(AlreadyExistsException.class);

    db.bill().delete(BillKey.of(THEIR_BILL), bill -> bill.total().eq(new BigDecimal("19.90")));

    assertThat(sandbox.rows()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUpdateDoesNotUndoAChangeThatTheyMakeMeanwhile(boolean weWroteItLast) {
    if (weWroteItLast) {
      db.bill().put(THEIR_BILL);
    }
    Map<String, AttributeValue> reassigned =
        Map.of("duePk", fromS("CLERK#lee"), "total", fromS("25.00"));
    List<Map<String, AttributeValue>> pending = new ArrayList<>(List.of(reassigned));
    DynamoDbClient racing =
        sandbox.client(
            (request, engine) -> {
              DynamoDbResponse response = engine.apply(request);
              if (request instanceof GetItemRequest && !pending.isEmpty()) {
                // Their update knows nothing of _rev, so it leaves ours as it was.
                store(with(sandbox.rows().get(0), pending.remove(0)));
              }
              return response;
            });

    BillingTable.on(racing, sandbox.name())
        .bill()
        .update(BillKey.of(THEIR_BILL), bill -> bill.due(MARCH.plusDays(1)));

    assertThat(pending).as("the update read first, so the race took place").isEmpty();
    assertThat(PublishedTable.withoutBookkeeping(sandbox))
        .containsExactly(
            with(
                with(THEIRS, reassigned),
                Map.of("due", fromS("2024-03-02"), "dueSk", fromS("20240302"))));
  }

  @Test
  void rowsOfUnknownTypesAreNeitherReturnedNorChanged() {
    UNKNOWN.forEach(this::store);

    assertThat(db.bill().ofAccount("acme").list()).containsExactly(THEIR_BILL);
    assertThat(db.bill().byClerk("kim").count()).isEqualTo(1);
    assertThat(db.audit().findings()).isEmpty();
    assertThat(db.repair().mended()).isEmpty();
    db.migrate().run(MigrationOptions.defaults());
    db.bill().delete(BillKey.of(THEIR_BILL));

    assertThat(sandbox.rows()).containsExactlyInAnyOrderElementsOf(UNKNOWN);
  }

  @Test
  void anUnknownRowUnderOneOfOurKeysIsNotOverwritten() {
    Map<String, AttributeValue> credit = with(THEIRS, Map.of("kind", fromS("credit")));
    store(credit);
    BillKey key = BillKey.of(THEIR_BILL);

    assertThatThrownBy(() -> db.bill().put(THEIR_BILL)).isInstanceOf(DynaloomException.class);
    assertThatThrownBy(() -> db.bill().update(key, bill -> bill.total(BigDecimal.ONE)))
        .isInstanceOf(DynaloomException.class);
    assertThatThrownBy(() -> db.bill().delete(key, bill -> bill.exists()))
        .isInstanceOf(DynaloomException.class);
    assertThat(db.bill().get(key)).isEmpty();
    assertThatThrownBy(() -> db.bill().delete(key)).hasMessageContaining("another type");
    assertThat(sandbox.rows()).containsExactly(credit);
  }

  private void store(Map<String, AttributeValue> row) {
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }

  private static Map<String, AttributeValue> with(
      Map<String, AttributeValue> row, Map<String, AttributeValue> changes) {
    Map<String, AttributeValue> changed = new HashMap<>(row);
    changed.putAll(changes);
    return changed;
  }
}
