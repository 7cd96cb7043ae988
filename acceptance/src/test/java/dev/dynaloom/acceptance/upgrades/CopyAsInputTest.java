package dev.dynaloom.acceptance.upgrades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.upgrades.again.Office.Lamp;
import dev.dynaloom.acceptance.upgrades.again.Office.Room;
import dev.dynaloom.acceptance.upgrades.again.OfficeTable;
import dev.dynaloom.acceptance.upgrades.again.RoomKey;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EngineTest
class CopyAsInputTest {
  private OfficeTable db;

  @BeforeEach
  void open(Sandbox sandbox) {
    db = OfficeTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.room().create(new Room(1, 230));
  }

  @Test
  void theOldFormFollowsTheCopyThatIsStored(Sandbox sandbox) {
    db.lamp().create(new Lamp(1, 1, 0, 2));
    assertThat(watts(sandbox)).containsExactly("460");

    db.room().update(RoomKey.of(1), room -> room.volts(110));

    assertThat(watts(sandbox)).containsExactly("220");
  }

  @Test
  void aMissingParentIsNotBlamedOnTheUpgrade() {
    assertThatThrownBy(() -> db.lamp().create(new Lamp(1, 2, 0, 2)))
        .isInstanceOf(NotFoundException.class);
  }

  @Test
  void aValueThatHasNoOldFormIsNotWritten(Sandbox sandbox) {
    assertThatThrownBy(() -> db.lamp().create(new Lamp(1, 1, 0, Integer.MAX_VALUE)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("PowerAsCurrent.toStored", "overflow");
    assertThat(sandbox.keys()).filteredOn(key -> key.contains("Lamp")).isEmpty();
  }

  private static List<String> watts(Sandbox sandbox) {
    return sandbox.rows().stream()
        .filter(row -> row.containsKey("watts"))
        .map(row -> row.get("watts").n())
        .toList();
  }
}
