package dev.dynaloom.acceptance.nested;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.acceptance.nested.Atlas.Address;
import dev.dynaloom.acceptance.nested.Atlas.Guide;
import dev.dynaloom.acceptance.nested.Atlas.Venue;
import dev.dynaloom.runtime.Condition;
import dev.dynaloom.runtime.ConditionFailedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Conditions and filters must say of a row what a test of the value read from it says. */
class NestedConditionsTest extends AtlasFixture {
  private static final Address BARE = new Address("High St", null, 3, Set.of(), null, null, null);
  private static final AttributeValue STORED_BARE = stored("High St", Map.of());
  private static final AttributeValue WITH_UNKNOWN =
      stored("High St", Map.of("flat", fromS("4b"), "floors", fromN("3")));

  private record Case(
      String name, Function<VenueConditions, Condition> condition, Predicate<Venue> meaning) {}

  private static Case inAddress(
      String name,
      Function<VenueConditions.InAddress, Condition> condition,
      Predicate<Address> meaning) {
    return new Case(
        name,
        c -> condition.apply(c.inAddress()),
        v -> v.address() != null && meaning.test(v.address()));
  }

  private static final List<Case> OF_ADDRESS =
      List.of(
          inAddress("present", a -> a.isPresent(), a -> true),
          inAddress("whole", a -> a.eq(BARE), BARE::equals),
          inAddress("whole, with a bell", a -> a.eq(withBell()), withBell()::equals),
          inAddress(
              "one of two", a -> a.in(List.of(HIGH, BARE)), a -> a.equals(HIGH) || a.equals(BARE)),
          inAddress("city", a -> a.city().startsWith("Yo"), a -> "York".equals(a.city())),
          inAddress("has a city", a -> a.city().isPresent(), a -> a.city() != null),
          inAddress("the default", a -> a.floors().eq(3), a -> a.floors() == 3),
          inAddress("around the default", a -> a.floors().between(3, 9), a -> a.floors() >= 3),
          inAddress("below the default", a -> a.floors().below(3), a -> a.floors() < 3),
          inAddress("has floors", a -> a.floors().isPresent(), a -> true),
          inAddress("no tags", a -> a.tags().eq(Set.of()), a -> a.tags().isEmpty()),
          inAddress(
              "tags", a -> a.tags().in(List.of(Set.of(), Set.of("x"))), a -> a.tags().isEmpty()),
          inAddress("a tag", a -> a.tags().contains("old"), a -> a.tags().contains("old")),
          inAddress(
              "a bell",
              a -> a.inBells("door").atLeast(1L),
              a -> a.bells() != null && a.bells().containsKey("door")),
          inAddress(
              "all bells",
              a -> a.bells().eq(Map.of("door", 1L)),
              a -> Map.of("door", 1L).equals(a.bells())),
          inAddress(
              "deeper",
              a -> a.inForward().floors().eq(3),
              a -> a.forward() != null && a.forward().floors() == 3));

  private static final List<Case> OF_COLLECTIONS =
      List.of(
          new Case("entry", c -> c.inBranches("b").isPresent(), v -> v.branches().containsKey("b")),
          new Case(
              "entry whole",
              c -> c.inBranches("b").eq(BARE),
              v -> BARE.equals(v.branches().get("b"))),
          new Case(
              "map whole",
              c -> c.branches().eq(Map.of("b", BARE)),
              v -> v.branches().equals(Map.of("b", BARE))),
          new Case(
              "list whole",
              c -> c.former().eq(List.of(BARE)),
              v -> v.former().equals(List.of(BARE))),
          new Case("element", c -> c.former().contains(BARE), v -> v.former().contains(BARE)));

  private static Address withBell() {
    return new Address("High St", null, 3, Set.of(), null, Map.of("door", 1L), null);
  }

  @Test
  void ofARecord() {
    check(OF_ADDRESS, true);
    for (AttributeValue address :
        Arrays.asList(
            null,
            NULL,
            STORED_BARE,
            WITH_UNKNOWN,
            stored("High St", Map.of("floors", NULL, "town.name", NULL, "tags", fromL(List.of()))),
            stored("High St", Map.of("bells", fromM(Map.of("door", fromN("1"), "gate", NULL)))),
            stored("Low Rd", Map.of("forward", STORED_BARE)))) {
      store("address", address);
      check(OF_ADDRESS, true);
    }
  }

  @Test
  void ofRecordsInMapsAndLists() {
    store("branches", null);
    check(OF_COLLECTIONS, false);
    store("branches", fromM(Map.of("b", NULL)));
    store("former", fromL(List.of(STORED_BARE)));
    check(OF_COLLECTIONS, false);
    store("branches", fromM(Map.of("b", WITH_UNKNOWN, "c", NULL)));
    List<AttributeValue> many =
        new ArrayList<>(Collections.nCopies(12, stored("Low Rd", Map.of())));
    store("former", fromL(many));
    check(OF_COLLECTIONS, false);
    many.add(WITH_UNKNOWN);
    store("former", fromL(many));
    check(OF_COLLECTIONS, false);
  }

  private void check(List<Case> cases, boolean inNarrowIndex) {
    Venue venue = venue();
    for (Case each : cases) {
      for (boolean negated : List.of(false, true)) {
        Function<VenueConditions, Condition> condition =
            negated ? each.condition().andThen(Condition::negate) : each.condition();
        boolean expected = each.meaning().test(venue) != negated;
        String story = (negated ? "not " : "") + each.name() + " of " + venue;

        assertThat(allowsAWrite(condition)).as(story).isEqualTo(expected);
        assertThat(
                (inNarrowIndex
                    ? db.venue().inRegion("north").filter(condition).count()
                    : db.venue().all().filter(condition).count()))
            .as("filter: " + story)
            .isEqualTo(expected ? 1 : 0);
      }
    }
  }

  private boolean allowsAWrite(Function<VenueConditions, Condition> condition) {
    try {
      db.venue().update(VENUE, v -> v.putInVotes("a", 1), condition);
      return true;
    } catch (ConditionFailedException e) {
      return false;
    }
  }

  @Test
  void theCommonCaseTakesOneRequest() {
    db.venue().update(VENUE, v -> v.putInBranches("b", HIGH).former(List.of(HIGH)));

    for (Function<VenueConditions, Condition> condition :
        List.<Function<VenueConditions, Condition>>of(
            c -> c.address().eq(HIGH),
            c -> c.address().eq(BARE),
            c -> c.address().ne(HIGH),
            c -> c.address().ne(BARE),
            c -> c.address().in(List.of(BARE, HIGH)),
            c -> c.address().in(List.of(BARE, withBell())).negate(),
            c -> c.former().contains(HIGH),
            c ->
                c.former()
                    .contains(new Address("Low Rd", null, 3, Set.of(), null, null, null))
                    .negate(),
            c -> c.former().ne(List.of()),
            c -> c.inBranches("b").floors().atMost(3))) {
      assertThat(sandbox.operationsOf(() -> allowsAWrite(condition))).containsExactly("UpdateItem");
    }
  }

  @Test
  void aCheckInATransactionJudgesTheValueAsRead() {
    store("address", WITH_UNKNOWN);
    Guide guide = new Guide(7, 0, "Inns", null, Map.of());

    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      tx.guide().create(guide);
                      tx.venue().check(VENUE, c -> c.address().ne(BARE));
                    }))
        .isInstanceOf(ConditionFailedException.class);
    db.transaction(
        tx -> {
          tx.guide().create(guide);
          tx.venue().check(VENUE, c -> c.address().eq(BARE));
        });

    assertThat(db.guide().getConsistent(GuideKey.of(7))).isPresent();
  }

  @Test
  void aNarrowIndexRefusesAMapThatItDoesNotHold() {
    assertThatThrownBy(() -> db.venue().inRegion("north").filter(c -> c.inVotes("a").eq(1)).list())
        .hasMessageContaining("cannot filter on votes");
  }
}
