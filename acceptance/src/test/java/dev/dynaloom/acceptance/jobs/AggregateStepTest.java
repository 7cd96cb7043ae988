package dev.dynaloom.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.evolution.after.PressTable;
import dev.dynaloom.acceptance.evolution.before.Story;
import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationProgress;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@EngineTest
class AggregateStepTest {
  @Test
  void workersShareTheItemsOfANewAggregateAndTheLastAddsUpTheGroups(Sandbox sandbox) {
    var old =
        dev.dynaloom.acceptance.evolution.before.PressTable.on(sandbox.client(), sandbox.name());
    old.createTable();
    old.story().putAll(IntStream.range(0, 12).mapToObj(id -> new Story(id, 100)).toList());
    PressTable db = PressTable.on(sandbox.client(), sandbox.name());
    List<MigrationProgress> reports = new ArrayList<>();
    MigrationOptions options = MigrationOptions.defaults().withOldWritersStopped();

    db.migrate().run(options.withWorker(0, 2));
    assertThat(new RawRows(sandbox).ofKind("_counted")).hasSizeBetween(1, 11);
    assertThatThrownBy(() -> db.story().total()).isInstanceOf(BackfillIncompleteException.class);
    MigrationResult last = db.migrate().run(options.withWorker(1, 2).withProgress(reports::add));

    assertThat(last.status()).isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.story().total().orElseThrow().count()).isEqualTo(12);
    assertThat(reports)
        .filteredOn(now -> now.step().contains("aggregates"))
        .as("its start, and two scans")
        .hasSize(3);
  }
}
