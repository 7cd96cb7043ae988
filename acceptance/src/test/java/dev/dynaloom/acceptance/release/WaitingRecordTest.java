// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.references.after.LibraryTable;
import dev.dynaloom.acceptance.references.after.Prize;
import dev.dynaloom.acceptance.references.after.PrizeKey;
import dev.dynaloom.acceptance.references.after.Publisher;
import dev.dynaloom.acceptance.references.after.PublisherKey;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The record of a final pass that died before its last scan for stale copies. */
@EngineTest
class WaitingRecordTest {
  private static final MigrationOptions FINAL = MigrationOptions.defaults().withOldWritersStopped();

  @Test
  void theNextRunMakesThatScan(Sandbox sandbox) throws IOException {
    LibraryTable db = LibraryTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.publisher().create(new Publisher(1, "Penguin", "London"));
    db.prize().create(new Prize(1, 1, null));
    db.publisher().update(PublisherKey.of(1), publisher -> publisher.city("Bath"));
    Captured02.rows("library-waiting").forEach(row -> Rows.put(sandbox, row));

    db.migrate().run(FINAL);

    assertThat(db.prize().get(PrizeKey.of(1)).orElseThrow().city()).isEqualTo("Bath");
    assertThat(sandbox.rows()).noneMatch(row -> row.containsKey("_waiting"));
  }
}
