package dev.dynaloom.acceptance.references;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.references.drafts.Cabinet;
import dev.dynaloom.acceptance.references.drafts.CabinetTable;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@EngineTest
class LoadOfSubclassTest {
  @Test
  void aValueIsLoadedAsItsOwnEntityAndNotAsOneThatItExtends(Sandbox sandbox) {
    CabinetTable db = CabinetTable.on(sandbox.client(), sandbox.name());
    db.createTable();

    db.load(Stream.of(new Cabinet.SpareClip(), new Cabinet.Clip()), TableLoadOptions.defaults());

    assertThat(sandbox.rows())
        .extracting(row -> row.get("_type").s())
        .containsExactlyInAnyOrder("Clip", "SpareClip");
  }
}
