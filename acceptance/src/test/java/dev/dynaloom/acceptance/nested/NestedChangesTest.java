package dev.dynaloom.acceptance.nested;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.nested.Atlas.Address;
import dev.dynaloom.acceptance.nested.Atlas.Code;
import dev.dynaloom.acceptance.nested.Atlas.Venue;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.testsupport.OnBothEngines;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class NestedChangesTest extends AtlasFixture {
  private static final LocalDate DAY = LocalDate.of(2024, 5, 20);

  private List<String> update(Consumer<VenueChanges> changes) {
    return sandbox.operationsOf(() -> db.venue().update(VENUE, changes));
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
        .isInstanceOfSatisfying(
            ConditionFailedException.class, e -> assertThat(e.key()).isEqualTo(VENUE))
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
}
