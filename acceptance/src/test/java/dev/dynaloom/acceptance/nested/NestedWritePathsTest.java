package dev.dynaloom.acceptance.nested;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.nested.Atlas.Address;
import dev.dynaloom.acceptance.nested.Atlas.Code;
import dev.dynaloom.acceptance.nested.Atlas.Guide;
import dev.dynaloom.acceptance.nested.Atlas.Mention;
import dev.dynaloom.acceptance.nested.Atlas.Venue;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import java.math.BigDecimal;
import java.net.SocketTimeoutException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** Nested changes where they meet other writers, faults, and the other kinds of write. */
class NestedWritePathsTest extends AtlasFixture {
  private static final GuideKey GUIDE = GuideKey.of(7);
  private static final LocalDate DAY = LocalDate.of(2024, 5, 20);

  private void createGuide() {
    db.guide().create(new Guide(7, 0, "Inns", HIGH, Map.of()));
  }

  /** A venue is written blind, and a guide is read first. */
  @Test
  void twoWritersOfDifferentEntriesBothKeepTheirChange() {
    createGuide();

    overtakenBy(() -> db.venue().update(VENUE, v -> v.putInVotes("second", 2)))
        .venue()
        .update(VENUE, v -> v.putInVotes("first", 1));
    overtakenBy(() -> db.guide().update(GUIDE, g -> g.putInVotes("second", 2)))
        .guide()
        .update(GUIDE, g -> g.putInVotes("first", 1));

    assertThat(venue().votes()).isEqualTo(Map.of("a", 1, "first", 1, "second", 2));
    assertThat(db.guide().getConsistent(GUIDE).orElseThrow().votes())
        .isEqualTo(Map.of("first", 1, "second", 2));
  }

  @Test
  void twoWritersThatBothFindNoMapBothKeepTheirChange() {
    AtomicBoolean refused = new AtomicBoolean();
    AtlasTable first =
        AtlasTable.on(
            sandbox.client(
                (request, engine) -> {
                  if (refused.getAndSet(true) && venue().takings() == null) {
                    db.venue().update(VENUE, v -> v.addInTakings(DAY, new Code(2), BigDecimal.TEN));
                  }
                  return engine.apply(request);
                }),
            sandbox.name());

    first.venue().update(VENUE, v -> v.addInTakings(DAY, new Code(1), BigDecimal.ONE));

    assertThat(venue().takings()).containsOnlyKeys(DAY);
    assertThat(Objects.requireNonNull(venue().takings()).get(DAY))
        .isEqualTo(Map.of(new Code(1), BigDecimal.ONE, new Code(2), BigDecimal.TEN));
  }

  /** A table on which the rival acts just before the first write is sent. */
  private AtlasTable overtakenBy(Runnable rival) {
    AtomicBoolean done = new AtomicBoolean();
    return AtlasTable.on(
        sandbox.client(
            (request, engine) -> {
              if (!(request instanceof GetItemRequest) && !done.getAndSet(true)) {
                rival.run();
              }
              return engine.apply(request);
            }),
        sandbox.name());
  }

  @Test
  void aRowOfAnotherProgramKeepsThatProgramsChange() {
    store("_layout", null);
    store("_rev", null);
    AtomicBoolean refused = new AtomicBoolean();
    AtlasTable ours =
        AtlasTable.on(
            sandbox.client(
                (request, engine) -> {
                  if (refused.getAndSet(true)) {
                    store("votes", fromM(Map.of("theirs", fromN("2"))));
                  }
                  return engine.apply(request);
                }),
            sandbox.name());

    ours.venue().update(VENUE, v -> v.putInVotes("ours", 1));

    assertThat(venue().votes()).isEqualTo(Map.of("ours", 1, "theirs", 2));
  }

  @Test
  void anAddWhoseAnswerIsLostIsNotSentAgain() {
    AtlasTable unlucky =
        AtlasTable.on(
            sandbox.client(
                (request, engine) -> {
                  if (request instanceof UpdateItemRequest) {
                    assertThat(engine.apply(request)).isNotNull();
                    db.venue().update(VENUE, v -> v.putInVotes("b", 1));
                    throw SdkClientException.create(
                        "lost", new SocketTimeoutException("Read timed out"));
                  }
                  return engine.apply(request);
                }),
            sandbox.name());

    assertThatThrownBy(() -> unlucky.venue().update(VENUE, v -> v.addInVotes("a", 1)))
        .isInstanceOf(OutcomeUnknownException.class);
    assertThat(venue().votes()).isEqualTo(Map.of("a", 2, "b", 1));
  }

  @Test
  void aTokenTellsOneEntryFromAnother() {
    db.transaction("t", tx -> tx.venue().update(VENUE, v -> v.addInVotes("a", 1)));
    db.transaction("t", tx -> tx.venue().update(VENUE, v -> v.addInVotes("a", 1)));

    assertThatThrownBy(
            () -> db.transaction("t", tx -> tx.venue().update(VENUE, v -> v.addInVotes("b", 1))))
        .hasMessageContaining("other actions");
    assertThat(venue().votes()).isEqualTo(Map.of("a", 2));
  }

  @Test
  void mirrorsCopiesLookupRowsAndHistoryFollow() {
    createGuide();
    db.mention().link(new Mention(7, 1, null, null));

    for (int i = 0; i < 2; i++) {
      db.transaction(tx -> tx.mention().update(MentionKey.of(7, 1), m -> m.addInStars("food", 2)));
    }
    assertThat(
            sandbox.operationsOf(
                () ->
                    db.transaction(
                        tx ->
                            tx.mention()
                                .update(MentionKey.of(7, 1), m -> m.removeFromStars("none")))))
        .containsExactly("TransactWriteItems");
    db.guide().update(GUIDE, g -> g.inOffice(a -> a.city("Hull")));
    Guide last = db.guide().updateInSteps(GUIDE, g -> g.inOffice(a -> a.addFloors(3)));

    Address office = new Address("High St", "Hull", 5, Set.of("old"), null, null, null);
    assertThat(last).isEqualTo(new Guide(7, 3, "Inns", office, Map.of()));
    assertThat(db.guide().titled("Inns").list()).containsExactly(last);
    assertThat(db.mention().to(VENUE).list())
        .containsExactly(new Mention(7, 1, office, Map.of("food", 4)));
    assertThat(db.guide().history(GUIDE).list())
        .extracting(entry -> entry.value().office())
        .hasSize(3)
        .contains(HIGH, office);
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aDraftTakesThemAndItsCommitKeepsTheRemovals() {
    createGuide();
    db.guide().update(GUIDE, g -> g.putInVotes("a", 1));

    db.guide().updateDraft(GUIDE, g -> g.inOffice(a -> a.removeCity()).removeFromVotes("a"));
    db.guide().updateDraft(GUIDE, g -> g.addInVotes("b", 2));
    assertThat(db.guide().getConsistent(GUIDE).orElseThrow().office()).isEqualTo(HIGH);

    assertThat(db.guide().commitDraft(GUIDE))
        .isEqualTo(
            new Guide(
                7,
                3,
                "Inns",
                new Address("High St", null, 2, Set.of("old"), null, null, null),
                Map.of("b", 2)));
  }

  @Test
  void aDraftIsNeverLeftWithHalfARecord() {
    db.guide().create(new Guide(7, 0, "Inns", null, Map.of()));

    assertThatThrownBy(() -> db.guide().updateDraft(GUIDE, g -> g.inOffice(a -> a.city("Hull"))))
        .isInstanceOf(ConditionFailedException.class)
        .hasMessageContaining("has no office");
  }

  @Test
  void theAsyncTableHasThemToo() {
    AtlasAsyncTable async = AtlasAsyncTable.on(sandbox.asyncClient(), sandbox.name());

    Venue changed =
        async.venue().update(VENUE, v -> v.addInVotes("a", 1), c -> c.inVotes("a").eq(1)).join();

    assertThat(changed.votes()).isEqualTo(Map.of("a", 2));
  }

  @Test
  void anUpsertAppliesThemToWhicheverValueThereIs() {
    Venue initial = new Venue(2, "south", HIGH, Map.of(), Map.of(), null, List.of());
    Consumer<VenueChanges> changes = v -> v.addInVotes("a", 1).inAddress(a -> a.addFloors(1));

    db.venue().upsert(initial, changes);
    Venue twice = db.venue().upsert(initial, changes);

    assertThat(twice.votes()).isEqualTo(Map.of("a", 2));
    assertThat(twice.address()).extracting(Address::floors).isEqualTo(4);
  }

  @Test
  void aConditionalPutJudgesTheRecordAsRead() {
    store("address", stored("Low Rd", Map.of("flat", fromS("4b"))));
    Address seen = Objects.requireNonNull(venue().address());
    Venue next = new Venue(1, "south", seen, Map.of(), Map.of(), null, List.of());

    assertThatThrownBy(() -> db.venue().putIf(next, c -> c.address().ne(seen)))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(db.venue().putIf(next, c -> c.address().eq(seen))).isEqualTo(next);
  }
}
