package dev.dynaloom.acceptance.migration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.acceptance.migration.after.ForumTable;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Interceptor;
import dev.dynaloom.testsupport.Sandbox;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;

/** A table that the old release has made, with both releases deployed. */
@EngineTest
abstract class ForumFixture {
  static final MigrationOptions EARLY = MigrationOptions.defaults();
  static final MigrationOptions FINAL = EARLY.withOldWritersStopped();

  Sandbox sandbox;
  RawRows rows;
  OldRelease old;
  ForumTable db;
  NewRelease current;

  @BeforeEach
  void deployBothReleases(Sandbox sandbox) {
    this.sandbox = sandbox;
    rows = new RawRows(sandbox);
    old = new OldRelease(sandbox);
    old.db().createTable();
    old.addBoard(1, "Chess");
    db = ForumTable.on(sandbox.client(), Faults.options(sandbox));
    current = new NewRelease(db);
  }

  /** New code whose requests pass the interceptor, one at a time. */
  ForumTable with(Interceptor interceptor) {
    return ForumTable.on(sandbox.client(interceptor), Faults.options(sandbox).withParallelism(1));
  }

  void addOldPosts(int count) {
    LongStream.rangeClosed(1, count).forEach(id -> old.putPost(id, 7, "text"));
  }

  void migrate() {
    MigrationResult result = db.migrate().run(FINAL);
    assertThat(result.unresolved()).isEmpty();
    assertThat(result.status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertUpToDate();
  }

  void assertUpToDate() {
    assertThat(db.verify()).isEmpty();
    assertThat(db.audit().findings()).isEmpty();
    assertThat(rows.ofKind("_migration")).isEmpty();
  }
}
