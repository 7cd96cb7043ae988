// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.BILL;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.REMINDER;
import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.release.Scores.Score;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The release's other tables can be read, and written over. */
@EngineTest
class OldTablesTest {
  @Test
  void aMigrationGoesOnWhereItWas(Sandbox sandbox) throws IOException {
    FestivalTable.on(sandbox.client(), sandbox.name()).createTable();
    Rows.restore(sandbox, "migrating");
    FestivalTable db = FestivalTable.on(sandbox.client(), options(sandbox.name()));
    assertThatThrownBy(() -> db.person().byName(ADA.name()).list())
        .isInstanceOf(BackfillIncompleteException.class);

    assertThat(db.migrate().run(Story.worker(1)).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(db.person().byName(ADA.name()).list()).containsExactly(ADA);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void anInterruptedRepairIsRunAgain(Sandbox sandbox) throws IOException {
    FestivalTable db = FestivalTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Rows.restore(sandbox, "recounting");
    assertThat(db.person().get(PersonKey.of(ADA))).contains(ADA);

    assertThat(db.repair().mended())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.WRONG_COUNT);

    assertThat(db.person().edgeCounts(PersonKey.of(ADA)).total()).isZero();
    assertThat(sandbox.rows()).noneMatch(row -> row.containsKey("_fence"));
  }

  @Test
  void handMadeKeys(Sandbox sandbox) throws IOException {
    TillTable db = TillTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Rows.restore(sandbox, "till");

    assertThat(db.bill().get(BillKey.of("a1", 42))).contains(BILL);
    assertThat(db.workOf("Kim").get().bills()).containsExactly(BILL);
    assertThat(db.reminder().byRecipient("a-b.c").priority(KeyRange.below(0)).list())
        .containsExactly(REMINDER);

    Story.remind(db);
    db.bill().update(BillKey.of(BILL), bill -> bill.clerk("Lee"));
    assertThat(db.bill().byClerk("Lee").due(DAY).count()).isOne();
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aNumericKey(Sandbox sandbox) throws IOException {
    ScoresTable db = ScoresTable.on(sandbox.client(), options(sandbox.name()));
    db.createTable();
    Rows.restore(sandbox, "scores");

    Story.score(db);

    assertThat(db.score().update(ScoreKey.of(1), score -> score.addPoints(1)))
        .isEqualTo(new Score(1, 16));
    assertThat(db.audit().findings()).isEmpty();
  }
}
