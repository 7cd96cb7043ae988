package dev.dynaloom.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.evolution.reverted.GuildTable;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** The record of a backfill keeps the form in which it first held fingerprints. */
@EngineTest
class FingerprintRecordTest {
  @Test
  void isWrittenAsCaptured(Sandbox sandbox) throws IOException {
    GuildTable.on(sandbox.client(), sandbox.name()).createTable();

    assertThat(sandbox.rows())
        .map(Rows::line)
        .containsAll(Files.readAllLines(Rows.FOLDER.resolveSibling("0.2.0/guild-backfill.jsonl")));
  }
}
