// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.release.after.Crew.Hand;
import dev.dynaloom.acceptance.release.after.Crew.Loan;
import dev.dynaloom.acceptance.release.after.Crew.Shift;
import dev.dynaloom.acceptance.release.after.Crew.Van;
import dev.dynaloom.acceptance.release.after.CrewTable;
import dev.dynaloom.acceptance.release.after.HandKey;
import dev.dynaloom.acceptance.release.after.ShiftPerLength;
import dev.dynaloom.acceptance.release.after.VanKey;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** A deploy that began under the release can be finished. */
@EngineTest
class OldRevisionsTest {
  private CrewTable db;

  @BeforeEach
  void create(Sandbox sandbox) {
    CrewTable.on(sandbox.client(), sandbox.name()).createTable();
    db = CrewTable.on(sandbox.client(), options(sandbox.name()));
  }

  @Test
  void rowsOfTheOlderRevisionAreReadAndMigrated(Sandbox sandbox) throws IOException {
    Rows.restore(sandbox, "crew");
    assertThat(db.hand().get(HandKey.of(1))).contains(new Hand(1, "B1", "sound"));
    assertThat(db.shift().perHand(1).orElseThrow().hoursSum()).isEqualByComparingTo("6");
    assertThatThrownBy(() -> db.hand().getByBadge("B1"))
        .isInstanceOf(BackfillIncompleteException.class);

    assertMigrates();
  }

  @Test
  void olderCodeStillRefusesWhatNewerCodeWrote(Sandbox sandbox) throws IOException {
    Rows.restore(sandbox, "crew");
    var hands =
        dev.dynaloom.acceptance.release.before.CrewTable.on(sandbox.client(), sandbox.name())
            .hand();

    assertThatThrownBy(
            () ->
                hands.update(
                    dev.dynaloom.acceptance.release.before.HandKey.of(3), hand -> hand.badge("B1")))
        .isInstanceOf(OutdatedCodeException.class);
    assertThat(db.hand().get(HandKey.of(3))).contains(new Hand(3, "B3", "sound"));
  }

  @Test
  void anInterruptedPassGoesOnAfterItsLastRow(Sandbox sandbox) throws IOException {
    Rows.restore(sandbox, "crew-interrupted");
    List<AttributeValue> last =
        Rows.captured("crew-interrupted").stream()
            .filter(row -> row.containsKey("_after"))
            .findFirst()
            .orElseThrow()
            .get("_after")
            .l();

    assertMigrates();

    assertThat(sandbox.requests(ScanRequest.class))
        .extracting(ScanRequest::exclusiveStartKey)
        .contains(Map.of("PK", last.get(0), "SK", last.get(1)));
  }

  @Test
  void cursorsLeadOnInsideAShard(Sandbox sandbox) throws IOException {
    Rows.restore(sandbox, "crew");
    Map<String, String> cursors = Rows.cursors("crew-cursors");

    assertThat(db.shift().longest().page(9, cursors.get("after1")).items())
        .extracting(Shift::hours)
        .containsExactly(2, 3);
    assertThat(db.shift().longest().page(9, cursors.get("after2")).items())
        .extracting(Shift::hours)
        .containsExactly(3);
  }

  private void assertMigrates() {
    assertThat(db.migrate().run(CrewStory.FINAL_PASS).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(db.hand().getByBadge("B1")).contains(new Hand(1, "B1", "sound"));
    assertThat(db.van().byColour("red").list()).containsExactly(new Van("V1", "red"));
    assertThat(db.loan().to(VanKey.of("V1")).list()).containsExactly(new Loan(1, "V1", "red"));
    assertThat(db.van().edgeCounts(VanKey.of("V1")).total()).isOne();
    assertThat(db.shift().perLength(3)).contains(new ShiftPerLength(1));
    assertThat(db.audit().findings()).isEmpty();
  }
}
