// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.release.before.Crew.Hand;
import dev.dynaloom.acceptance.release.before.Crew.Loan;
import dev.dynaloom.acceptance.release.before.Crew.Memo;
import dev.dynaloom.acceptance.release.before.Crew.Shift;
import dev.dynaloom.acceptance.release.before.Crew.Van;
import dev.dynaloom.acceptance.release.before.CrewTable;
import dev.dynaloom.acceptance.release.before.ShiftKey;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** The writes of two revisions of one model, whose rows were captured. */
final class CrewStory {
  static final MigrationOptions FINAL_PASS = MigrationOptions.defaults().withOldWritersStopped();

  private CrewStory() {}

  /** The older code fills the table, and the newer adds a hand. */
  static void deploy(Sandbox sandbox) {
    CrewTable old = CrewTable.on(sandbox.client(), options(sandbox.name()));
    old.createTable();
    old.hand().putAll(List.of(new Hand(1, "B1", "sound", "Ace"), new Hand(2, "B2", "light", null)));
    old.van().create(new Van("V1", "red"));
    old.memo().create(new Memo(1));
    old.loan().link(new Loan(1, "V1"));
    for (int id = 1; id <= 4; id++) {
      old.shift().create(new Shift(id, 1, id));
    }
    old.shift().delete(ShiftKey.of(4));
    old.changeConsumer().poller(sandbox.streamsClient(), Story.POLLER).poll();
    newer(sandbox.client(), options(sandbox.name()))
        .hand()
        .create(new dev.dynaloom.acceptance.release.after.Crew.Hand(3, "B3", "sound"));
  }

  /** A final pass dies after its first row. Which row that is, is up to the engine. */
  static void interruptMigration(Sandbox sandbox) {
    Interceptor rowByRow =
        (request, engine) ->
            engine.apply(
                request instanceof ScanRequest scan ? scan.toBuilder().limit(1).build() : request);
    Interceptor dying =
        Faults.crashingAt(
            request -> request instanceof ScanRequest scan && scan.hasExclusiveStartKey());
    var db =
        newer(
            sandbox.client(Faults.chain(dying, rowByRow)),
            options(sandbox.name()).withParallelism(1));
    assertThatThrownBy(() -> db.migrate().run(FINAL_PASS)).isInstanceOf(Faults.Crash.class);
  }

  private static dev.dynaloom.acceptance.release.after.CrewTable newer(
      DynamoDbClient client, TableOptions options) {
    return dev.dynaloom.acceptance.release.after.CrewTable.on(client, options);
  }
}
