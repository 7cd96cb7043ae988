package dev.dynaloom.acceptance.upgrades.versioned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import org.junit.jupiter.api.Test;

@EngineTest
class VersionAsInputTest {
  @Test
  void theLastVersionOfADeletedValueIsNotConvertedAgain(Sandbox sandbox) {
    PostTable db = PostTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.letter().create(new Post.Letter(1, null, 0));

    db.letter().delete(LetterKey.of(1));

    assertThat(db.letter().history(LetterKey.of(1)).list())
        .hasSize(2)
        .allMatch(entry -> entry.value().zip() == null);
    assertThat(db.audit().findings()).isEmpty();
  }
}
