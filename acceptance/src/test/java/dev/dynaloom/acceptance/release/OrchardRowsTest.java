package dev.dynaloom.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release02.Orchard.Pear;
import dev.dynaloom.acceptance.release02.Orchard.Tree;
import dev.dynaloom.acceptance.release02.OrchardTable;
import dev.dynaloom.acceptance.release02.PearKey;
import dev.dynaloom.acceptance.release02.PearPicked;
import dev.dynaloom.acceptance.release02.PearRows;
import dev.dynaloom.acceptance.release02.TreeKey;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** References keep the form in which they were first stored, also in the middle of their work. */
@EngineTest
class OrchardRowsTest {
  @Test
  void theConsumerFinishesTheCopiesAndTotalsGoOn(Sandbox sandbox) throws IOException {
    OrchardTable db = OrchardTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    Rows.restore(sandbox, "../0.2.0/orchard");
    assertThat(db.pear().rows().list()).containsExactly(new PearRows(1, new PearPicked(35)));

    db.pear().delete(PearKey.of(30));
    ChangePoller poller = db.changeConsumer().poller(sandbox.streamsClient(), "test");
    while (poller.poll() > 0) {}

    assertThat(db.tree().get(TreeKey.of(1, 2))).contains(new Tree(1, 2, "Comice", 600));
    assertThat(db.pear().getAll(db.pear().byTree(1, 2).list()).values())
        .hasSize(34)
        .extracting(Pear::kind)
        .containsOnly("Comice");
    assertThat(db.audit().findings()).isEmpty();
  }
}
