package dev.dynaloom.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.acceptance.migration.after.Post;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Iterator;
import org.junit.jupiter.api.Test;

@EngineTest
class UnfinishedBackfillTest {
  @Test
  void aStreamThatIsAskedAgainStillRefuses(Sandbox sandbox) {
    dev.dynaloom.acceptance.migration.before.ForumTable.on(sandbox.client(), sandbox.name())
        .createTable();
    Iterator<Post> posts =
        ForumTable.on(sandbox.client(), sandbox.name()).post().byText("text").stream().iterator();

    assertThatThrownBy(posts::hasNext).isInstanceOf(BackfillIncompleteException.class);
    assertThatThrownBy(posts::hasNext).isInstanceOf(BackfillIncompleteException.class);
  }
}
