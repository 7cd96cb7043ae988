package dev.dynaloom.acceptance.upgrades;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.upgrades.again.BulbKey;
import dev.dynaloom.acceptance.upgrades.again.Office.Bulb;
import dev.dynaloom.acceptance.upgrades.again.Office.Light;
import dev.dynaloom.acceptance.upgrades.again.OfficeTable;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import org.junit.jupiter.api.Test;

@EngineTest
class RenamedConstantTest {
  @Test
  void rowsHaveTheStoredNameAndTheModelHasJavas(Sandbox sandbox) {
    Releases office = new Releases(sandbox);
    OfficeTable db = OfficeTable.on(sandbox.client(), sandbox.name());
    db.bulb().putAll(List.of(new Bulb(1, Light.SOFT), new Bulb(2, Light.WARM)));

    assertThat(office.texts("Bulb", "light")).containsExactlyInAnyOrder("DIM", "SOFT");
    assertThat(db.bulb().soft().list()).containsExactly(new Bulb(1, Light.SOFT));

    office.edit("Bulb", row -> row.remove("light"));
    assertThat(db.bulb().get(BulbKey.of(2))).contains(new Bulb(2, Light.SOFT));
  }
}
