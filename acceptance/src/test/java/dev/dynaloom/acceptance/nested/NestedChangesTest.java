package dev.dynaloom.acceptance.nested;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.nested.Atlas.Address;
import dev.dynaloom.acceptance.nested.Atlas.Code;
import dev.dynaloom.acceptance.nested.Atlas.Guide;
import dev.dynaloom.acceptance.nested.Atlas.Mention;
import dev.dynaloom.acceptance.nested.Atlas.Venue;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.testsupport.OnBothEngines;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

class NestedChangesTest extends AtlasFixture {
  private static final GuideKey GUIDE = GuideKey.of(7);
  private static final LocalDate DAY = LocalDate.of(2024, 5, 20);

  private List<String> update(Consumer<VenueChanges> changes) {
    return sandbox.operationsOf(() -> db.venue().update(VENUE, changes));
  }

  private void createGuide() {
    db.guide().create(new Guide(7, 0, "Inns", HIGH, Map.of()));
  }

  @Test
  void theManualsExampleTakesOneRequest() {
    VenueKey key = VENUE;
    sandbox.forgetRequests();

    db.venue()
        .update(
            key,
            v -> v.inAddress(a -> a.city("Leeds").addFloors(1)).addInVotes("ann", 1),
            c -> c.inAddress().city().eq("York").and(c.inVotes("ann").isAbsent()));

    assertThat(sandbox.operations()).containsExactly("UpdateItem");
    assertThat(venue().address())
        .isEqualTo(new Address("High St", "Leeds", 3, Set.of("old"), null, null, null));
    assertThat(venue().votes()).isEqualTo(Map.of("a", 1, "ann", 1));
  }

  @OnBothEngines
  void everyMethodChangesItsPlaceAndLeavesTheRest() {
    update(v -> v.inAddress(a -> a.forward(HIGH)).putInBranches("b", HIGH));

    assertThat(
            update(
                v ->
                    v.inAddress(
                            a ->
                                a.removeCity()
                                    .addToTags(Set.of("new"))
                                    .appendToNotes(List.of("n"))
                                    .inForward(
                                        f -> f.street("Low Rd").removeFromTags(Set.of("old"))))
                        .inBranches("b", b -> b.addFloors(-2).tags(Set.of()))
                        .putInVotes("b", 5)
                        .removeFromVotes("a")
                        .removeFromVotes("none")))
        .containsExactly("UpdateItem");

    Address low = new Address("Low Rd", "York", 2, Set.of(), null, null, null);
    assertThat(venue())
        .isEqualTo(
            new Venue(
                1,
                "north",
                new Address("High St", null, 2, Set.of("old", "new"), List.of("n"), null, low),
                Map.of("b", 5),
                Map.of("b", new Address("High St", "York", 0, Set.of(), null, null, null)),
                null,
                List.of()));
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

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAbsentMapIsMadeOnlyToPutSomethingInIt(boolean asNull) {
    store("takings", asNull ? NULL : null);
    store("branches", asNull ? NULL : null);

    update(v -> v.removeFromTakings(DAY, new Code(1)));
    assertThat(venue().takings()).isNull();
    update(v -> v.putInBranches("b", HIGH).inAddress(a -> a.addInBells("door", 2)));

    assertThat(venue().branches()).isEqualTo(Map.of("b", HIGH));
    assertThat(venue().address()).extracting(Address::bells).isEqualTo(Map.of("door", 2L));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAbsentRecordIsNeverHalfMade(boolean asNull) {
    store("address", asNull ? NULL : null);
    Map<String, AttributeValue> before = row();

    assertThatThrownBy(() -> update(v -> v.putInVotes("b", 1).inAddress(a -> a.city("York"))))
        .hasMessageContaining("has no address in which to change address.town.name");
    assertThatThrownBy(() -> update(v -> v.inBranches("b", b -> b.putInBells("door", 1L))))
        .hasMessageContaining("has no branches.b in which");
    assertThat(row()).isEqualTo(before);
  }

  @Test
  void whatAnotherProgramLeftOutCountsAsItIsRead() {
    store("address", stored("High St", Map.of("tags", fromL(List.of()), "notes", NULL)));
    store("votes", fromM(Map.of("a", NULL)));

    update(v -> v.inAddress(a -> a.addFloors(1)));
    update(v -> v.inAddress(a -> a.addToTags(Set.of("t"))));
    update(v -> v.inAddress(a -> a.appendToNotes(List.of("n"))));
    update(v -> v.addInVotes("a", 2));

    assertThat(venue().address())
        .isEqualTo(new Address("High St", null, 4, Set.of("t"), List.of("n"), null, null));
    assertThat(venue().votes()).isEqualTo(Map.of("a", 2));
  }

  @Test
  void aValueOfAnotherTypeIsNotDestroyed() {
    store("votes", fromM(Map.of("a", fromS("many"))));
    store("takings", fromS("none"));
    Map<String, AttributeValue> before = row();

    assertThatThrownBy(() -> update(v -> v.addInVotes("a", 1)))
        .hasMessageContaining("stores votes.a with type S");
    assertThatThrownBy(() -> update(v -> v.putInTakings(DAY, Map.of())))
        .hasMessageContaining("stores takings with type S");
    assertThat(row()).isEqualTo(before);
  }

  @Test
  void overlappingChangesApplyInOrder() {
    update(
        v -> v.putInVotes("lost", 1).votes(Map.of("x", 1)).addInVotes("x", 2).addInVotes("x", 4));
    update(v -> v.putInBranches("b", HIGH).inBranches("b", b -> b.floors(9)));

    assertThat(venue().votes()).isEqualTo(Map.of("x", 7));
    assertThat(venue().branches().get("b")).extracting(Address::floors).isEqualTo(9);
  }

  @Test
  void aSumThatOverflowsIsRefused() {
    assertThatThrownBy(() -> update(v -> v.addInVotes("a", Integer.MAX_VALUE)))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("votes[a], which is 1, would overflow");
    assertThat(venue().votes()).isEqualTo(Map.of("a", 1));
  }

  @Test
  void aKeyIsAnyText() {
    for (String key :
        List.of("a.b", "#n0", ":v0", "x[0]", " ", "size", "\uD83D\uDE00", "k".repeat(2000))) {
      assertThat(update(v -> v.addInVotes(key, 2))).containsExactly("UpdateItem");
      assertThat(venue().votes()).isEqualTo(Map.of("a", 1, key, 2));
      db.venue().update(VENUE, v -> v.removeFromVotes(key), c -> c.inVotes(key).eq(2));
    }
  }

  @Test
  void whatCannotBeStoredIsRefusedWithItsPath() {
    assertThatThrownBy(() -> update(v -> v.putInVotes("", 1)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("votes[]: DynamoDB cannot store an empty key in a map");
    assertThatThrownBy(() -> update(v -> v.inBranches("b", b -> b.street("\uD83D"))))
        .hasMessageStartingWith("branches[b].street: the text has an unpaired surrogate");
    assertThat(sandbox.requests()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20, 40, 90, 100, 400})
  void anyNumberOfEntriesChangeAtOnce(int count) {
    List<String> adds =
        update(v -> IntStream.range(0, count).forEach(i -> v.addInVotes("add" + i, 1)));
    List<String> puts =
        update(v -> IntStream.range(0, count).forEach(i -> v.putInVotes("put" + i, 1)));

    assertThat(venue().votes()).hasSize(1 + 2 * count);
    assertThat(adds).hasSize(count <= 20 ? 1 : 2);
    assertThat(puts).hasSize(count <= 100 ? 1 : 2);
  }

  @Test
  void nestingIsCountedFromTheItem() {
    Address deepest = new Address("End", null, 0, Set.of(), null, null, null);
    update(v -> v.inAddress(a -> a.forward(chain(30, deepest))));

    assertThat(update(v -> v.inAddress(down(30, a -> a.addFloors(1)))))
        .containsExactly("UpdateItem");
    assertThat(venue().address())
        .extracting(Address::forward)
        .isEqualTo(chain(30, new Address("End", null, 1, Set.of(), null, null, null)));
    for (Consumer<VenueChanges.InAddress> tooDeep :
        List.of(
            down(30, a -> a.notes(List.of("n"))),
            down(30, a -> a.putInBells("door", 1L)),
            down(31, a -> a.floors(1)),
            down(0, a -> a.forward(chain(31, deepest))))) {
      assertThatThrownBy(() -> update(v -> v.inAddress(tooDeep)))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("nests at most 31");
    }
  }

  private static Address chain(int length, Address last) {
    return length == 1
        ? last
        : new Address("Via", null, 0, Set.of(), null, null, chain(length - 1, last));
  }

  private static Consumer<VenueChanges.InAddress> down(
      int steps, Consumer<VenueChanges.InAddress> last) {
    return steps == 0 ? last : a -> a.inForward(down(steps - 1, last));
  }

  @Test
  void unknownEntriesAreKept() {
    AttributeValue flat = stored("Low Rd", Map.of("flat", fromS("4b"), "floors", fromN("1")));
    store("address", stored("Via", Map.of("forward", flat, "gate", fromN("2"))));
    store("branches", fromM(Map.of("b", flat, "odd", NULL)));

    update(v -> v.putInBranches("b", HIGH));
    update(v -> v.inAddress(a -> a.forward(HIGH)));

    assertThat(venue().branches()).isEqualTo(Map.of("b", HIGH));
    assertThat(row().get("branches").m()).containsEntry("odd", NULL);
    assertThat(row().get("branches").m().get("b").m()).containsEntry("flat", fromS("4b"));
    assertThat(row().get("address").m()).containsEntry("gate", fromN("2"));
    assertThat(row().get("address").m().get("forward").m())
        .containsEntry("flat", fromS("4b"))
        .containsEntry("street", fromS("High St"));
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
                        "lost", new java.net.SocketTimeoutException("Read timed out"));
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
  void theAsyncTableHasThemToo() {
    AtlasAsyncTable async = AtlasAsyncTable.on(sandbox.asyncClient(), sandbox.name());

    Venue changed =
        async.venue().update(VENUE, v -> v.addInVotes("a", 1), c -> c.inVotes("a").eq(1)).join();

    assertThat(changed.votes()).isEqualTo(Map.of("a", 2));
  }
}
