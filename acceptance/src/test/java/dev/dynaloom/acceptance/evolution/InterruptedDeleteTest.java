package dev.dynaloom.acceptance.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.evolution.second.Guild;
import dev.dynaloom.acceptance.evolution.second.GuildTable;
import dev.dynaloom.acceptance.evolution.second.UserKey;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A delete waits for links to be counted, so counting them must not wait for the delete. */
@EngineTest
class InterruptedDeleteTest {
  @Test
  void aMigrationCountsALinkAtANodeThatIsBeingDeleted(Sandbox sandbox) {
    dev.dynaloom.acceptance.evolution.first.GuildTable old =
        dev.dynaloom.acceptance.evolution.first.GuildTable.on(sandbox.client(), sandbox.name());
    old.createTable();
    old.user().create(new dev.dynaloom.acceptance.evolution.first.Guild.User(1, "Ann", "York"));
    old.user().create(new dev.dynaloom.acceptance.evolution.first.Guild.User(2, "Ben", "Hull"));
    old.likes().link(new dev.dynaloom.acceptance.evolution.first.Guild.Likes(1, 2, 5));
    new RawRows(sandbox).set(UserKey.of(1), "_deleting", AttributeValue.fromBool(true));
    GuildTable db = GuildTable.on(sandbox.client(), sandbox.name());

    assertThat(db.migrate().run(MigrationOptions.defaults().withOldWritersStopped()).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
    assertThatThrownBy(() -> db.likes().link(new Guild.Likes(2, 1, 1)))
        .hasMessageContaining("is being deleted");
    db.user().deleteWithEdges(UserKey.of(1));

    assertThat(db.user().get(UserKey.of(1))).isEmpty();
    assertThat(db.likes().to(UserKey.of(2)).list()).isEmpty();
    assertThat(db.audit().findings()).isEmpty();
  }
}
