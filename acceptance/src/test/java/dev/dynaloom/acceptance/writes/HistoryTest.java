package dev.dynaloom.acceptance.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.RawRows;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.VersionConflictException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

class HistoryTest extends DeskTest {
  private static final PolicyKey REFUNDS = PolicyKey.of("refunds");

  @BeforeEach
  void writeAPolicy() {
    db.as("ann", "first").policy().create(new Policy("refunds", "ann", "none", 0));
  }

  @Test
  void everyWriteAddsAVersionWithWhoAndWhy() {
    at(NOW.plusSeconds(1))
        .as("bob", "softer")
        .transaction(tx -> tx.policy().update(REFUNDS, p -> p.text("some")));

    assertThat(db.policy().history(REFUNDS).list())
        .containsExactly(
            new HistoryEntry<>(
                1,
                HistoryEntry.Kind.WRITTEN,
                new Policy("refunds", "ann", "none", 1),
                NOW,
                Optional.of("ann"),
                Optional.of("first")),
            new HistoryEntry<>(
                2,
                HistoryEntry.Kind.WRITTEN,
                new Policy("refunds", "ann", "some", 2),
                NOW.plusSeconds(1),
                Optional.of("bob"),
                Optional.of("softer")));
    assertThat(db.policy().version(REFUNDS, 1).orElseThrow().value().text()).isEqualTo("none");
    assertThat(db.policy().version(REFUNDS, 3)).isEmpty();
    assertThat(db.policy().byOwner("ann").list()).extracting(Policy::version).containsExactly(2);
    assertClean();
  }

  @Test
  void twoWritersNeverGetTheSameVersion() {
    AtomicBoolean first = new AtomicBoolean(true);
    DeskTable overtaken =
        DeskTable.on(
            sandbox.client(
                (request, engine) -> {
                  if (request instanceof TransactWriteItemsRequest && first.getAndSet(false)) {
                    db.policy().update(REFUNDS, p -> p.text("rival"));
                  }
                  return engine.apply(request);
                }),
            options());

    overtaken.policy().update(REFUNDS, p -> p.owner("bob"));

    assertThat(db.policy().history(REFUNDS).list())
        .extracting(HistoryEntry::value)
        .endsWith(
            new Policy("refunds", "ann", "rival", 2), new Policy("refunds", "bob", "rival", 3));
  }

  @Test
  void theTrailOutlivesADeletion() {
    db.policy().delete(REFUNDS);

    assertThat(db.policy().create(new Policy("refunds", "bob", "anew", 0)).version()).isEqualTo(3);
    assertThat(db.policy().history(REFUNDS).list())
        .extracting(HistoryEntry::kind)
        .containsExactly(
            HistoryEntry.Kind.WRITTEN, HistoryEntry.Kind.DELETED, HistoryEntry.Kind.WRITTEN);
  }

  @Test
  void aValueThatOlderCodeCreatedAgainCarriesOnFromItsHistory() {
    RawRows rows = new RawRows(sandbox);
    Map<String, AttributeValue> atVersionOne = rows.get(REFUNDS);
    db.policy().update(REFUNDS, p -> p.text("some"));
    db.policy().delete(REFUNDS);
    rows.put(atVersionOne);

    db.policy().update(REFUNDS, p -> p.text("anew"));

    assertThat(db.policy().history(REFUNDS).list())
        .extracting(HistoryEntry::version)
        .containsExactly(1L, 2L, 3L, 4L);
    assertThat(db.policy().get(REFUNDS)).contains(new Policy("refunds", "ann", "anew", 4));
  }

  @Test
  void codeBelowTheFloorWritesNoDraft() {
    new RawRows(sandbox).set(REFUNDS, "_layout", AttributeValue.fromS("9/9"));

    assertThatThrownBy(() -> db.policy().updateDraft(REFUNDS, p -> p.text("all")))
        .isInstanceOf(OutdatedCodeException.class);
    assertThat(db.policy().newest(REFUNDS).map(HistoryEntry::kind))
        .contains(HistoryEntry.Kind.WRITTEN);
  }

  @Test
  void aDraftIsUnseenUntilItIsCommitted() {
    db.policy().updateDraft(REFUNDS, p -> p.text("all"));
    db.as("bob", "generous").policy().updateDraft(REFUNDS, p -> p.owner("bob"));

    assertThat(db.policy().get(REFUNDS)).contains(new Policy("refunds", "ann", "none", 1));
    assertThat(db.policy().byOwner("bob").list()).isEmpty();
    assertThat(db.policy().history(REFUNDS).count()).isEqualTo(1);
    assertThat(db.policy().newest(REFUNDS).orElseThrow())
        .extracting(HistoryEntry::version, HistoryEntry::kind)
        .containsExactly(2L, HistoryEntry.Kind.DRAFT);

    assertThat(db.policy().commitDraft(REFUNDS)).isEqualTo(new Policy("refunds", "bob", "all", 2));

    assertThat(db.policy().newest(REFUNDS).orElseThrow())
        .extracting(HistoryEntry::kind, HistoryEntry::reason)
        .containsExactly(HistoryEntry.Kind.WRITTEN, Optional.of("generous"));
    assertThatThrownBy(() -> db.policy().commitDraft(REFUNDS))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("has no draft");
  }

  @Test
  void aDraftThatWasOvertakenIsKeptButNotCommitted() {
    db.policy().updateDraft(REFUNDS, p -> p.text("all"));
    db.policy().update(REFUNDS, p -> p.text("some"));

    assertThatThrownBy(() -> db.policy().commitDraft(REFUNDS))
        .isInstanceOf(VersionConflictException.class);
    assertThat(db.policy().newest(REFUNDS).orElseThrow().value().text()).isEqualTo("all");
    db.policy().discardDraft(REFUNDS);
    assertThat(db.policy().newest(REFUNDS).orElseThrow().value().text()).isEqualTo("some");
  }

  @Test
  void aNewEntityCanBeginAsADraft() {
    db.policy().putDraft(new Policy("travel", "ann", "by rail", 0));

    assertThat(db.policy().get(PolicyKey.of("travel"))).isEmpty();
    assertThat(db.policy().commitDraft(PolicyKey.of("travel")).version()).isEqualTo(1);
  }
}
