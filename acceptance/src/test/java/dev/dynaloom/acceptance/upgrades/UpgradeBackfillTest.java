package dev.dynaloom.acceptance.upgrades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.acceptance.upgrades.finished.Office.Person;
import dev.dynaloom.acceptance.upgrades.finished.PersonKey;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a migration, an audit and a repair do for an upgrade. */
@EngineTest
class UpgradeBackfillTest {
  private static final PersonKey ANN = PersonKey.of(1);

  private Releases office;

  @BeforeEach
  void deploy(Sandbox sandbox) {
    office = new Releases(sandbox);
    office.old.hire(1, "Ann Lee");
  }

  @Test
  void aRepairAfterALateRollbackReachesWhatOldCodeWrote() {
    Releases.finalPass(office.db);
    // The digest still matches, so only the stamp shows that finished code would refuse these.
    office.old.update(1, person -> person.team("green"));
    assertThat(office.db.verify()).isEmpty();
    assertThat(office.db.audit().findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.STALE_KEYS, Finding.Kind.STALE_KEYS);

    assertThat(office.db.repair().findings()).isEmpty();

    assertThat(office.finished.person().ofTeam("green").list())
        .extracting(Person::last, Person::version)
        .containsExactly(tuple("Lee", 2L));
    assertThat(office.finished.person().history(ANN).list())
        .extracting(entry -> entry.value().last())
        .containsExactly("Lee", "Lee");
  }

  @Test
  void aVersionThatDoesNotConvertIsFoundButHoldsUpNothing() {
    office.edit("Person.history", row -> row.put("level", AttributeValue.fromS("UNHEARD_OF")));

    assertThat(Releases.finalPass(office.db).status()).isEqualTo(MigrationResult.Status.COMPLETE);

    assertThat(office.db.repair().findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.UNREADABLE);
    assertThat(office.texts("Person.history", "name")).containsExactly("Ann Lee");
  }

  @Test
  void aValueThatDoesNotConvertHoldsUpItsTypeUntilItIsPut() {
    office.old.putDesk(7, 2, "floating");

    assertThat(Releases.finalPass(office.db).unresolved())
        .extracting(Finding::type, Finding::kind)
        .containsExactly(tuple("Desk", Finding.Kind.UNREADABLE));
    assertThat(office.db.verify()).extracting(TableDifference::subject).containsExactly("Desk");

    office.old.putDesk(7, 2, "sitting");
    assertThat(Releases.finalPass(office.db).status()).isEqualTo(MigrationResult.Status.COMPLETE);
  }

  @Test
  void finishingTooEarlyIsToldAndClearsNothing() {
    assertThat(office.finished.verify())
        .extracting(TableDifference::message)
        .isNotEmpty()
        .allMatch(message -> message.contains("the release that still has the @UpgradedBy"));

    assertThat(Releases.finalPass(office.finished).status())
        .isEqualTo(MigrationResult.Status.UNRESOLVED);
    assertThat(office.finished.repair().mended()).isEmpty();

    assertThat(office.texts("Person", "name")).containsExactly("Ann Lee");
    Releases.finalPass(office.db);
    assertThat(Releases.finalPass(office.finished).status())
        .isEqualTo(MigrationResult.Status.COMPLETE);
    assertThat(office.finished.person().get(ANN).map(Person::last)).contains("Lee");
  }
}
