package dev.dynaloom.acceptance.upgrades.shared;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.upgrades.shared.Tariffs.Fare;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

/** After the final pass, another program may write either form. */
@EngineTest
class OtherProgramTest {
  private static final FareKey FARE = FareKey.of(1);

  private Sandbox sandbox;
  private TariffsTable db;

  @BeforeEach
  void migrate(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = TariffsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.fare().create(new Fare(1, "north", new BigDecimal("5"), "USD", 2));
    db.migrate().run(MigrationOptions.defaults().withOldWritersStopped());
  }

  @Test
  void aSource() {
    edit(row -> row.put("cents", fromN("900")));

    assertThat(db.fare().cheapest("USD").list().get(0).price()).isEqualByComparingTo("9");
    assertPrice("9");
  }

  @Test
  void theFetchAsksOnlyForWhatThePatternNeeds() {
    db.fare().inZone("north").list();

    assertThat(sandbox.requests(GetItemRequest.class))
        .last()
        .satisfies(
            fetch ->
                assertThat(fetch.expressionAttributeNames())
                    .containsValue("cents")
                    .doesNotContainValue("margin"));
  }

  @Test
  void anInputAlone() {
    edit(row -> row.put("currency", fromS("JPY")));

    assertPrice("500");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anInputAndAResult(boolean keepsTheStamp) {
    edit(
        row -> {
          row.put("currency", fromS("EUR"));
          row.put("price", fromN("7"));
          row.keySet().removeIf(name -> !keepsTheStamp && name.matches("_layout|_rev"));
        });

    assertPrice("7");
    assertThat(fare()).containsEntry("cents", fromN("700"));
  }

  /** By every kind of read, and also once a write has stored both forms again. */
  private void assertPrice(String price) {
    assertThat(db.fare().get(FARE).orElseThrow().price()).isEqualByComparingTo(price);
    assertThat(db.fare().inZone("north").list().get(0).price()).isEqualByComparingTo(price);

    db.fare().update(FARE, fare -> fare.zone("south"));

    assertThat(new BigDecimal(fare().get("price").n())).isEqualByComparingTo(price);
  }

  private Map<String, AttributeValue> fare() {
    return sandbox.rows().stream().filter(row -> row.containsKey("zone")).findFirst().orElseThrow();
  }

  private void edit(Consumer<Map<String, AttributeValue>> change) {
    Map<String, AttributeValue> row = new HashMap<>(fare());
    change.accept(row);
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }
}
