package dev.dynaloom.acceptance.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.patterns.Bin.Project;
import dev.dynaloom.runtime.ChangePoller;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EngineTest
class SoftDeleteTest {
  private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");
  private static final ProjectKey KEY = ProjectKey.of(1);

  private BinTable db;
  private ChangePoller poller;

  @BeforeEach
  void createAProject(Sandbox sandbox) {
    db = BinTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    poller = db.changeConsumer().poller(sandbox.streamsClient(), "p");
    db.project().create(new Project(1, "web", "Shop", 100, null));
    db.project().create(new Project(2, "web", "Blog", 20, null));
    assertFigures(2, 120);
  }

  @AfterEach
  void leavesASoundTable() {
    assertThat(db.audit().findings()).isEmpty();
    assertThat(db.changeConsumer().rebuildAggregates()).isEqualTo(new RebuildResult(0, 0, 0));
  }

  @Test
  void aDeletedItemFreesItsValueAndLeavesItsAggregateUntilItIsRestored() {
    db.project().update(KEY, project -> project.deletedAt(NOW));

    assertThat(db.project().getByName("web", "Shop")).isEmpty();
    assertThat(db.project().active("web").list()).extracting(Project::id).containsExactly(2L);
    assertFigures(1, 20);

    db.project().update(KEY, project -> project.removeDeletedAt());

    assertThat(db.project().getByName("web", "Shop").map(Project::id)).contains(1L);
    assertFigures(2, 120);
  }

  @Test
  void restoringIsRefusedIfTheValueIsTaken() {
    db.project().update(KEY, project -> project.deletedAt(NOW));
    db.project().create(new Project(3, "web", "Shop", 5, null));

    assertThatThrownBy(() -> db.project().update(KEY, project -> project.removeDeletedAt()))
        .isInstanceOfSatisfying(
            UniqueViolationException.class, e -> assertThat(e.field()).isEqualTo("name"))
        .hasMessageContaining("unique within team, but");
    assertFigures(2, 25);

    db.project().update(KEY, project -> project.removeDeletedAt().name("Old shop"));
    assertFigures(3, 125);
  }

  @Test
  void deletedItemsMayShareAValueAndNeverTouchItsGuard() {
    db.project().create(new Project(3, "web", "Shop", 5, NOW));
    db.project().put(new Project(4, "web", "Shop", 5, NOW));
    db.project().update(ProjectKey.of(3), project -> project.addBudget(1));
    db.project().delete(ProjectKey.of(4));

    assertThat(db.project().getByName("web", "Shop").map(Project::id)).contains(1L);
    assertFigures(2, 120);
  }

  @Test
  void oneTransactionHandsTheValueOver(Sandbox sandbox) {
    db.project().create(new Project(3, "web", "Shop", 5, NOW));

    db.transaction(
        tx -> {
          tx.project().update(ProjectKey.of(3), project -> project.removeDeletedAt());
          tx.project().update(KEY, project -> project.deletedAt(NOW));
        });

    BinAsyncTable async = BinAsyncTable.on(sandbox.asyncClient(), sandbox.name());
    assertThat(async.project().getByName("web", "Shop").join().map(Project::id)).contains(3L);
    assertFigures(2, 25);
  }

  private void assertFigures(long count, long budget) {
    poller.poll();
    var figures = db.project().perTeam("web").orElseThrow();
    assertThat(figures.count()).isEqualTo(count);
    assertThat(figures.budgetSum().longValue()).isEqualTo(budget);
  }
}
