package dev.dynaloom.acceptance.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.stored.Stores.Bin;
import dev.dynaloom.acceptance.stored.Stores.Grade;
import dev.dynaloom.acceptance.stored.Stores.Lid;
import dev.dynaloom.acceptance.stored.Stores.Tray;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

/** A removal takes out every stored member that reads as the given one. */
@EngineTest
class RemovedMembersTest {
  private static final UUID PART = UUID.fromString("a23e4567-e89b-12d3-a456-426614174000");
  private static final BinKey BIN = BinKey.of(1);

  private Sandbox sandbox;
  private StoresTable db;

  @BeforeEach
  void open(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = StoresTable.on(sandbox.client(), sandbox.name());
    db.createTable();
  }

  @ParameterizedTest
  @ValueSource(strings = {"FINE ROTTEN", "FINE POOR ROTTEN"})
  void underAConvertersOldName(String names) {
    AttributeValue stored = AttributeValue.fromSs(List.of(names.split(" ", -1)));
    db.bin().create(new Bin(1, Set.of(), new Lid("red", Set.of()), Set.of()));
    store("grades", stored);
    store(
        "lid",
        AttributeValue.fromM(Map.of("colour", AttributeValue.fromS("red"), "grades", stored)));

    db.bin().update(BIN, bin -> bin.removeFromGrades(Set.of(Grade.POOR)));
    db.bin().update(BIN, bin -> bin.inLid(lid -> lid.removeFromGrades(Set.of(Grade.POOR))));

    assertThat(db.bin().get(BIN))
        .contains(new Bin(1, Set.of(Grade.FINE), new Lid("red", Set.of(Grade.FINE)), Set.of()));
  }

  @Test
  void asAnotherProgramSpellsIt() {
    db.tray().create(new Tray(1, Set.of()));
    store("parts", AttributeValue.fromSs(List.of(PART.toString().toUpperCase(Locale.ROOT))));

    assertThat(db.tray().update(TrayKey.of(1), tray -> tray.removeFromParts(Set.of(PART))).parts())
        .isEmpty();
  }

  @Test
  void fromAListThatAnotherProgramStored() {
    db.bin().create(new Bin(1, Set.of(), new Lid("red", Set.of()), Set.of()));
    store("parts", AttributeValue.fromL(List.of(AttributeValue.fromS(PART.toString()))));

    assertThat(db.bin().update(BIN, bin -> bin.removeFromParts(Set.of(PART))).parts()).isEmpty();
  }

  @Test
  void butNothingThatIsNoSuchSet() {
    db.bin().create(new Bin(1, Set.of(), new Lid("red", Set.of()), Set.of()));
    for (AttributeValue other :
        List.of(AttributeValue.fromS("a,b"), AttributeValue.fromNs(List.of("1")))) {
      store("parts", other);

      assertThatThrownBy(() -> db.bin().update(BIN, bin -> bin.removeFromParts(Set.of(PART))))
          .isInstanceOf(ConditionFailedException.class)
          .hasMessageContaining("stores parts with type " + other.type());
      assertThat(sandbox.rows().get(0)).containsEntry("parts", other);
    }
  }

  @Test
  void withoutAReadWhereOnlyDynaloomSpellsIt() {
    db.bin().create(new Bin(1, Set.of(), new Lid("red", Set.of()), Set.of(PART)));
    sandbox.forgetRequests();

    assertThat(db.bin().update(BIN, bin -> bin.removeFromParts(Set.of(PART))).parts()).isEmpty();
    assertThat(sandbox.requests(GetItemRequest.class)).isEmpty();
  }

  private void store(String attribute, AttributeValue value) {
    Map<String, AttributeValue> row = new HashMap<>(sandbox.rows().get(0));
    row.put(attribute, value);
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(row));
  }
}
