package dev.dynaloom.acceptance.redefined.after;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.redefined.after.Parcels.Parcel;
import dev.dynaloom.acceptance.redefined.before.OlderParcels;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Keys that a writer does not know must not hide what it writes to a key-only field. */
@EngineTest
class EchoedFieldsTest {
  private static final Instant MORNING = Instant.parse("2026-03-01T10:15:30Z");
  private static final Instant EVENING = Instant.parse("2026-03-01T19:45:10Z");
  private static final ParcelKey KEY = ParcelKey.of(1);

  private OlderParcels older;
  private ParcelsTable db;

  @BeforeEach
  void deploy(Sandbox sandbox) {
    older = new OlderParcels(sandbox);
    db = ParcelsTable.on(sandbox.client(), sandbox.name());
    db.migrate().run(MigrationOptions.defaults());
    db.parcel().create(new Parcel(1, "york", "open", MORNING));
  }

  @Test
  void olderCodeChangesThem() {
    older.change("paid", EVENING);

    Parcel paid = new Parcel(1, "york", "paid", EVENING);
    assertSettlesAs(paid);
    assertThat(db.parcel().byState("paid").list()).containsExactly(paid);
    assertThat(db.parcel().byTime("york").list()).containsExactly(paid);
  }

  @Test
  void olderCodeRemovesOne() {
    older.removeState();

    assertSettlesAs(new Parcel(1, "york", null, MORNING));
    assertThat(db.parcel().byState("open").list()).isEmpty();
  }

  @Test
  void anotherProgramChangesTheKeysThatItKnows(Sandbox sandbox) {
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(Map.of("PK", fromS("PARCEL#1"), "SK", fromS("PARCEL")))
                    .updateExpression("SET stateSk = :state, daySk = :day")
                    .expressionAttributeValues(
                        Map.of(":state", fromS("lost"), ":day", fromS("20260309"))));

    assertSettlesAs(new Parcel(1, "york", "lost", Instant.parse("2026-03-09T00:00:00Z")));
  }

  private void assertSettlesAs(Parcel expected) {
    assertThat(db.parcel().get(KEY)).contains(expected);

    db.migrate().run(MigrationOptions.defaults().withOldWritersStopped());

    assertThat(db.parcel().get(KEY)).contains(expected);
    assertThat(db.audit().findings()).isEmpty();
  }
}
