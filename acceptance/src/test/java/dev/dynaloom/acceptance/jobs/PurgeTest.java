package dev.dynaloom.acceptance.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Charter;
import dev.dynaloom.acceptance.faults.CharterKey;
import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.faults.Lease;
import dev.dynaloom.acceptance.faults.LeaseKey;
import dev.dynaloom.acceptance.faults.NetworkAsyncTable;
import dev.dynaloom.acceptance.faults.NetworkFixture;
import dev.dynaloom.acceptance.faults.NetworkTable;
import dev.dynaloom.acceptance.faults.Signature;
import dev.dynaloom.acceptance.faults.SignatureKey;
import dev.dynaloom.acceptance.faults.Visit;
import dev.dynaloom.acceptance.faults.VisitKey;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.HistoryEntry;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

class PurgeTest extends NetworkFixture {
  private static final CharterKey CHARTER = CharterKey.of(1);

  @BeforeEach
  void addASignedCharter() {
    db.charter().create(new Charter(1, "secret 1", 0));
    db.charter().update(CHARTER, charter -> charter.text("secret 2"));
    db.signature().link(new Signature(1, 1));
  }

  private void assertNoTrace() {
    assertThat(sandbox.rows().toString()).doesNotContain("secret", "Charter#");
    assertThat(db.person().edgeCounts(ANN).total()).isZero();
    assertSound();
  }

  @Test
  void theValueGoesWithItsLinksAndHistoryAndItCanBeRepeated() {
    db.charter().create(new Charter(2, "other", 0));

    db.purge(CHARTER);
    db.purge(CHARTER);

    assertThat(db.charter().history(CharterKey.of(2)).list()).hasSize(1);
    NetworkAsyncTable.on(sandbox.asyncClient(), Faults.options(sandbox))
        .purge(CharterKey.of(2))
        .join();
    assertNoTrace();
  }

  @Test
  void aLongHistoryThatAKillLeftStillSaysDeleted() {
    Map<String, AttributeValue> version =
        rows.ofKind("Charter.history").stream()
            .filter(row -> row.get("version").n().equals("1"))
            .findFirst()
            .orElseThrow();
    for (int i = 0; i < 100; i++) {
      Map<String, AttributeValue> earlier = new HashMap<>(version);
      earlier.put("SK", AttributeValue.fromS(version.get("SK").s() + i));
      rows.put(earlier);
    }
    Predicate<DynamoDbRequest> secondBatch = Faults.nth(2, QueryRequest.class::isInstance);
    db.signature().unlink(SignatureKey.of(1, 1));

    assertThatThrownBy(() -> with(Faults.crashingAt(secondBatch)).purge(CHARTER))
        .isInstanceOf(Faults.Crash.class);

    assertThat(rows.ofKind("Charter.history")).hasSize(4);
    assertThat(db.charter().newest(CHARTER).map(HistoryEntry::kind))
        .contains(HistoryEntry.Kind.DELETED);
    db.purge(CHARTER);
    assertNoTrace();
  }

  @Test
  void aValueThatIsCreatedAgainKeepsItsHistory() {
    db.charter().deleteWithEdges(CHARTER);
    NetworkTable overtaken =
        with(
            Faults.before(
                Faults.first(QueryRequest.class::isInstance),
                () -> db.charter().create(new Charter(1, "new", 0))));

    assertThatThrownBy(() -> overtaken.purge(CHARTER))
        .isInstanceOf(ConditionFailedException.class)
        .hasMessageContaining("created again");

    assertThat(db.charter().history(CHARTER).list()).hasSize(4);
  }

  @Test
  void linksThatCannotBeListedAreRefused() {
    db.visit().link(new Visit(1, 1, 0));

    assertThatThrownBy(() -> db.purge(PARK))
        .isInstanceOf(HasEdgesException.class)
        .hasMessageContaining("cannot be listed");

    db.purge(VisitKey.of(1, 1));
    db.purge(PARK);
    assertThat(db.place().get(PARK)).isEmpty();
  }

  @Test
  void anExpiredValueGoesWithItsGuard() {
    db.lease().create(new Lease(1, "hidden", Instant.now().minusSeconds(60)));

    db.purge(LeaseKey.of(1));

    assertThat(sandbox.rows().toString()).doesNotContain("hidden");
  }
}
