package dev.dynaloom.acceptance.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.acceptance.sharing.Newer.NewerPage;
import dev.dynaloom.acceptance.sharing.Newer.NewerTrip;
import dev.dynaloom.acceptance.sharing.Newer.NewerUser;
import dev.dynaloom.acceptance.sharing.Older.OlderPage;
import dev.dynaloom.acceptance.sharing.Older.OlderTrip;
import dev.dynaloom.acceptance.sharing.Older.OlderUser;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Both models have revision 1, so nothing in a row says that newer code has written it. */
@EngineTest
class UnknownEntriesTest {
  private static final Newer.Address FLAT = new Newer.Address("High St", "York", "4b");
  private static final Newer.Address HOUSE = new Newer.Address("Low Rd", null, null);
  private static final Newer.Cash CASH = new Newer.Cash("EUR", 5);
  private static final Older.Address HIGH = new Older.Address("High St", "York");
  private static final Older.Address LOW = new Older.Address("Low Rd", null);
  private static final OlderUserKey USER = OlderUserKey.of(1);

  private Sandbox sandbox;
  private OlderTable older;
  private NewerTable newer;

  @BeforeEach
  void createTable(Sandbox sandbox) {
    this.sandbox = sandbox;
    older = OlderTable.on(sandbox.client(), sandbox.name());
    newer = NewerTable.on(sandbox.client(), sandbox.name());
    newer.createTable();
  }

  static Stream<NewerUser> withOneUnknownEntry() {
    Newer.Address onlyFlat = new Newer.Address("High St", null, "4b");
    return Stream.of(
        new NewerUser(1, "Ann", FLAT, CASH, Map.of(), List.of(), null),
        new NewerUser(1, "Ann", onlyFlat, CASH, Map.of(), List.of(), null),
        new NewerUser(
            1, "Ann", HOUSE, new Newer.Card("1", HOUSE, "Visa"), Map.of(), List.of(), null),
        new NewerUser(1, "Ann", HOUSE, new Newer.Card("1", FLAT, null), Map.of(), List.of(), null),
        new NewerUser(1, "Ann", HOUSE, CASH, Map.of("a.b", FLAT, "c", HOUSE), List.of(), null),
        new NewerUser(1, "Ann", HOUSE, CASH, Map.of(), List.of(HOUSE, FLAT), null),
        new NewerUser(1, "Ann", HOUSE, CASH, Map.of(), Collections.nCopies(40, FLAT), "555"));
  }

  @ParameterizedTest
  @MethodSource("withOneUnknownEntry")
  void everyKindOfWriteKeepsIt(NewerUser user) {
    newer.newerUser().create(user);
    OlderUser seen = older.olderUser().getConsistent(USER).orElseThrow();

    older.olderUser().put(seen);
    older.olderUser().putAll(List.of(seen));
    older.transaction(tx -> tx.olderUser().put(seen));
    older
        .olderUser()
        .update(
            USER,
            u ->
                u.home(seen.home())
                    .payment(seen.payment())
                    .places(seen.places())
                    .former(seen.former()));

    assertThat(stored()).isEqualTo(user);
  }

  @Test
  void anUnknownEntryIsNotMistakenForAnOptionalFieldThatTheWriteAdds() {
    create(new Newer.Address("High St", null, "4b"), CASH, List.of());

    older.olderUser().update(USER, u -> u.home(HIGH));

    assertThat(stored().home()).isEqualTo(FLAT);
  }

  @Test
  void anUnchangedListElementKeepsItsEntriesWhereverItMoves() {
    create(HOUSE, CASH, List.of(HOUSE, HOUSE, HOUSE, HOUSE, FLAT));

    older.olderUser().update(USER, u -> u.former(List.of(HIGH)));
    older.olderUser().update(USER, u -> u.former(List.of(LOW, HIGH, HIGH)));

    assertThat(stored().former())
        .containsExactly(HOUSE, FLAT, new Newer.Address("High St", "York", null));
  }

  @Test
  void soDoesAVariantInAList() {
    Newer.Card card = new Newer.Card("1", FLAT, "Visa");
    newer.newerTrip().create(new NewerTrip(1, List.of(CASH, card)));

    older.olderTrip().put(new OlderTrip(1, List.of(new Older.Card("1", HIGH))));

    assertThat(newer.newerTrip().getConsistent(NewerTripKey.of(1)))
        .contains(new NewerTrip(1, List.of(card)));
  }

  @Test
  void anotherVariantTakesNothingOver() {
    create(FLAT, new Newer.Card("1", HOUSE, "Visa"), List.of());

    older.olderUser().update(USER, u -> u.payment(new Older.Cash("EUR", 5)));

    assertThat(sandbox.rows().get(0).get("payment").m())
        .containsOnlyKeys("_type", "currency", "cents");
  }

  @Test
  void aKnownFieldCanStillBeRemoved() {
    create(FLAT, CASH, List.of());

    newer.newerUser().update(NewerUserKey.of(1), u -> u.home(HOUSE));

    assertThat(stored().home()).isEqualTo(HOUSE);
  }

  @OnBothEngines
  void aPutWithNothingToKeepTakesOneRequest() {
    OlderUser user =
        new OlderUser(
            1, "Ann", HIGH, new Older.Card("1", LOW), Map.of("work", HIGH), List.of(LOW, LOW));

    assertThat(sandbox.operationsOf(() -> older.olderUser().put(user)))
        .containsExactly("UpdateItem");
    assertThat(sandbox.operationsOf(() -> older.olderUser().put(user)))
        .containsExactly("UpdateItem");
  }

  @Test
  void olderCodeCommitsAllThatADraftChanges() {
    newer.newerPage().create(new NewerPage(1, 0, "a", HOUSE, "555"));
    newer.newerPage().updateDraft(NewerPageKey.of(1), page -> page.address(FLAT).phone("777"));

    older.olderPage().updateDraft(OlderPageKey.of(1), page -> page.address(HIGH));
    older.olderPage().putDraft(new OlderPage(1, 1, "b", HIGH));
    older.olderPage().commitDraft(OlderPageKey.of(1));

    assertThat(newer.newerPage().getConsistent(NewerPageKey.of(1)))
        .contains(new NewerPage(1, 2, "b", FLAT, "777"));
  }

  @Test
  void aCommitKeepsWhatAnotherProgramWroteSinceTheDraft() {
    older.olderPage().create(new OlderPage(1, 0, "a", HIGH));
    updateRaw("Page#1", "SET hits = :n, legalHold = :n, address.gate = :n", 1);
    older.olderPage().putDraft(new OlderPage(1, 1, "b", HIGH));
    updateRaw("Page#1", "SET hits = :n", 2);
    older.olderPage().updateDraft(OlderPageKey.of(1), page -> page.title("c"));
    updateRaw("Page#1", "SET hits = :n, address.gate = :n REMOVE legalHold", 500);

    assertThat(older.olderPage().commitDraft(OlderPageKey.of(1)).title()).isEqualTo("c");

    AttributeValue latest = AttributeValue.fromN("500");
    assertThat(sandbox.rows())
        .filteredOn(row -> row.get("_type").s().equals("Page"))
        .singleElement()
        .satisfies(
            page -> {
              assertThat(page).containsEntry("hits", latest).doesNotContainKey("legalHold");
              assertThat(page.get("address").m()).containsEntry("gate", latest);
            });
  }

  @Test
  void anOutdatedDraftTakesNothingFromItsEntity() {
    newer.newerPage().create(new NewerPage(1, 0, "a", FLAT, "111"));
    older.olderPage().updateDraft(OlderPageKey.of(1), page -> page.title("b"));
    newer.newerPage().update(NewerPageKey.of(1), page -> page.phone("555"));

    older.olderPage().updateDraft(OlderPageKey.of(1), page -> page.title("c"));

    assertThat(newer.newerPage().updateDraft(NewerPageKey.of(1), page -> page.title("d")))
        .isEqualTo(new NewerPage(1, 1, "d", FLAT, "111"));
  }

  @Test
  void olderCodeCommitsWhatADraftRemoves() {
    newer.newerPage().create(new NewerPage(1, 0, "a", FLAT, "555"));
    newer.newerPage().putDraft(new NewerPage(1, 1, "a", HOUSE, null));

    older.olderPage().updateDraft(OlderPageKey.of(1), page -> page.title("b"));
    older.olderPage().commitDraft(OlderPageKey.of(1));

    assertThat(newer.newerPage().getConsistent(NewerPageKey.of(1)))
        .contains(new NewerPage(1, 2, "b", HOUSE, null));
  }

  @Test
  void aDraftByOlderCodeKeepsTheEntitysFieldsAndNotThoseOfAnOutdatedDraft() {
    newer.newerPage().create(new NewerPage(1, 0, "a", FLAT, "111"));
    newer.newerPage().updateDraft(NewerPageKey.of(1), page -> page.phone("222"));
    newer.newerPage().update(NewerPageKey.of(1), page -> page.phone("555"));

    older.olderPage().putDraft(new OlderPage(1, 2, "b", HIGH));

    assertThat(newer.newerPage().commitDraft(NewerPageKey.of(1)))
        .isEqualTo(new NewerPage(1, 3, "b", FLAT, "555"));
  }

  @Test
  void anAsyncPutAllStoresItsValuesAsTheyWereGiven() {
    List<Older.Owner> owners =
        LongStream.range(0, 60)
            .mapToObj(id -> new Older.Owner(id, new Older.Pet(), List.of()))
            .toList();
    String given = owners.get(0).pet().name;

    CompletableFuture<?> stored =
        OlderAsyncTable.on(sandbox.asyncClient(), sandbox.name()).owner().putAll(owners);
    owners.forEach(owner -> owner.pet().name = "later");
    stored.join();

    assertThat(sandbox.rows())
        .extracting(row -> row.get("pet").m().get("name").s())
        .hasSize(60)
        .containsOnly(given);
  }

  @Test
  void anEntryThatAnotherProgramAddsToItsOwnRowDuringAWriteIsKept() {
    create(FLAT, CASH, List.of());
    Map<String, AttributeValue> foreign = new HashMap<>(sandbox.rows().get(0));
    foreign.remove("_rev");
    sandbox.rawClient().putItem(put -> put.tableName(sandbox.name()).item(foreign));
    Runnable rival = () -> updateRaw("User#1", "SET home.gate = :n", 7);

    OlderTable.on(sandbox.client(Faults.before(Faults.nth(2, Faults.WRITE), rival)), sandbox.name())
        .olderUser()
        .update(USER, user -> user.home(LOW));

    assertThat(sandbox.rows().get(0).get("home").m()).containsOnlyKeys("street", "flat", "gate");
  }

  @Test
  void aSubclassWithFieldsOfItsOwnIsRefused() {
    class Dog extends Older.Pet {
      final String breed = name;
    }
    Dog dog = new Dog();

    assertThatThrownBy(() -> older.owner().create(new Older.Owner(1, dog, List.of())))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("Owner.pet", "Dog", "field breed would be lost");
    assertThatThrownBy(() -> older.owner().put(new Older.Owner(1, new Older.Pet(), List.of(dog))))
        .hasMessageContaining("Owner.others[0]");
    assertThat(sandbox.rows()).isEmpty();

    older.owner().create(new Older.Owner(1, new Older.Pet() {}, List.of()));
    assertThat(older.owner().getConsistent(OwnerKey.of(1)).orElseThrow().pet().name)
        .isEqualTo(dog.breed);
  }

  private void create(Newer.Address home, Newer.Payment payment, List<Newer.Address> former) {
    newer.newerUser().create(new NewerUser(1, "Ann", home, payment, Map.of(), former, null));
  }

  private NewerUser stored() {
    return newer.newerUser().getConsistent(NewerUserKey.of(1)).orElseThrow();
  }

  private void updateRaw(String row, String expression, int n) {
    AttributeValue key = AttributeValue.fromS(row);
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(Map.of("PK", key, "SK", key))
                    .updateExpression(expression)
                    .expressionAttributeValues(
                        Map.of(":n", AttributeValue.fromN(Integer.toString(n)))));
  }
}
