package dev.dynaloom.acceptance.compound;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.compound.Bookshop.Book;
import dev.dynaloom.acceptance.compound.Bookshop.Markdown;
import dev.dynaloom.acceptance.compound.Bookshop.Pairing;
import dev.dynaloom.acceptance.compound.Bookshop.Price;
import dev.dynaloom.acceptance.compound.Bookshop.Shelf;
import dev.dynaloom.acceptance.compound.Bookshop.Slip;
import dev.dynaloom.acceptance.report.Outputs;
import dev.dynaloom.runtime.Finding;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.VersionConflictException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class FeaturePairsTest {
  private static final ShelfKey SHELF = ShelfKey.of(1);
  private static final ClubKey CLUB = ClubKey.of(1);

  private DynamoDbClient client;
  private BookshopTable db;

  @BeforeEach
  void addAShelf(Sandbox sandbox) {
    client = sandbox.client();
    db = BookshopTable.on(client, sandbox.name());
    db.createTable();
    db.shelf().create(new Shelf(1, "Poetry", 0, 0));
  }

  private static Book book(long id, long shelf, Set<String> tags) {
    return new Book(id, shelf, null, tags, Set.of(), null, 0);
  }

  @Test
  void aValueCannotGrowBeyondWhatOneDeleteRemoves() {
    Set<String> most = members("m", 49);
    BookKey key = BookKey.of(db.book().create(book(1, 1, most)));

    assertThatThrownBy(() -> db.book().update(key, book -> book.readers(most)))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("101 actions");

    db.book().update(key, book -> book.readers(most).removeFromReaders(Set.of("m0")));
    db.book().delete(key);
    assertThat(db.book().get(key)).isEmpty();
  }

  @Test
  void lookupRowsThatStayAsTheyAreDoNotCountAgainstARename() {
    db.book().putAll(IntStream.range(0, 34).mapToObj(id -> book(id, 1, Set.of())).toList());

    db.shelf().update(SHELF, shelf -> shelf.label("Verse"));

    assertThat(db.book().get(BookKey.of(33)).orElseThrow().label()).isEqualTo("Verse");
  }

  @Test
  void aDraftWithATimestampMayNameAParentThatIsStillToCome() {
    Book draft = db.book().putDraft(book(1, 9, Set.of()));

    assertThat(draft.label()).isNull();
    assertThat(draft.addedAt()).isNotNull();
  }

  @Test
  void aDraftIsReturnedWithoutTheTotalThatItWasGiven() {
    assertThat(db.shelf().putDraft(new Shelf(1, "Verse", 99, 1)).books()).isZero();
  }

  @Test
  void aSymmetricLinkIsFoundByWhatItCopiesFromItsParent() {
    db.book().create(book(1, 1, Set.of()));
    db.book().create(book(2, 1, Set.of()));
    db.pairing().link(new Pairing(2, 1, 1, null));

    db.shelf().update(SHELF, shelf -> shelf.label("Verse"));

    assertThat(db.pairing().under("Verse").list()).containsExactly(new Pairing(1, 2, 1, "Verse"));
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aLoadKeepsAValueUndatedThatWasStoredBeforeItsTimestamp() {
    db.load(Stream.of(new Slip("acme", 1, 0)), TableLoadOptions.defaults());

    assertThat(db.slip().get(SlipKey.of("acme", 1))).contains(new Slip("acme", 1, 0));
  }

  @Test
  void eachActionOnAnotherTableKeepsItsOwnTenantAndAuthor(Sandbox sandbox) {
    DynamoDbClient client = sandbox.client();
    BookshopTable other = BookshopTable.on(client, sandbox.name());

    BookshopTable.on(client, "never-reached")
        .transaction(
            tx -> {
              tx.on(other.forTenant("acme").as("ann", "why")).slip().put(new Slip("acme", 1, 0));
              tx.on(other.forTenant("zeta")).slip().put(new Slip("zeta", 1, 0));
              tx.on(other).shelf().update(SHELF, shelf -> shelf.label("Verse"));
            });

    assertThat(db.slip().get(SlipKey.of("zeta", 1))).isPresent();
    assertThat(db.shelf().newest(SHELF).orElseThrow().author()).isEmpty();
  }

  @Test
  void aTraversalKnowsANodeHoweverItsIdIsWritten() {
    BigDecimal low = new BigDecimal("1.50");
    BigDecimal high = new BigDecimal("2.00");
    db.price().putAll(List.of(new Price(low), new Price(high)));
    db.markdown().link(new Markdown(low, high));
    var hop = db.markdown().forward();

    assertThat(db.traverse(PriceKey.of(low)).shortestPathTo(PriceKey.of(high), 1, hop)).isPresent();
    assertThat(db.traverse(PriceKey.of(low)).follow(hop).follow(hop).keys()).isEmpty();
  }

  @Test
  void thePolicyOfAPutCoversANewVersionedChild(Sandbox sandbox) {
    sandbox.forgetRequests();

    db.book().put(book(1, 1, Set.of()));

    assertThat(Outputs.policy("bookshop", "shelver").denied(sandbox.requests())).isEmpty();
  }

  @Test
  void aDraftThatOutlivesItsValueDoesNotReplaceTheNextOneWithThatId(Sandbox sandbox) {
    Instant soon = Instant.now().plus(Duration.ofHours(1));
    OfferKey key = OfferKey.of(1);
    db.offer().create(new Bookshop.Offer(1, "ann", soon, 0));
    db.offer().updateDraft(key, offer -> offer.removeUntil());
    Clock clock = Clock.fixed(soon.plusSeconds(60), ZoneOffset.UTC);
    BookshopTable later =
        BookshopTable.on(
            sandbox.client(),
            TableOptions.defaults().withTableName(sandbox.name()).withClock(clock));
    remove(sandbox, row -> row.containsKey("_ttl"));
    Bookshop.Offer bobs = later.offer().create(new Bookshop.Offer(1, "bob", null, 0));
    later.offer().updateDraft(key, offer -> offer.buyer("still ann"));

    assertThatThrownBy(() -> later.offer().commitDraft(key))
        .isInstanceOf(VersionConflictException.class)
        .hasMessageContaining("builds on has passed");
    assertThat(later.offer().get(key)).contains(bobs);

    later.offer().putDraft(bobs);
    assertThat(later.offer().commitDraft(key).version()).isEqualTo(2);
  }

  @Test
  void aReferenceMayBeANumberWhereTheIdIsStoredAsAString() {
    db.press().create(new Bookshop.Press(1, Set.of(), (short) 0));
    assertThatThrownBy(() -> db.parcel().create(new Bookshop.Parcel(1, 2, "a", null)))
        .isInstanceOf(NotFoundException.class);
    assertThatThrownBy(() -> db.imprint().link(new Bookshop.Imprint(1, 2)))
        .isInstanceOf(NotFoundException.class);

    Bookshop.Press owned = db.press().create(new Bookshop.Press(2, Set.of(), (short) 0));
    db.imprint().link(new Bookshop.Imprint(1, 2));

    assertThat(db.traverse(PressKey.of(1)).follow(db.imprint().forward()).nodes())
        .containsExactly(owned);
  }

  @Test
  void anOptionalCopyOfAnEmptySetIsEmpty() {
    db.press().create(new Bookshop.Press(1, Set.of("verse"), (short) 0));
    db.parcel().create(new Bookshop.Parcel(1, 1, "a", null));

    db.press().update(PressKey.of(1), press -> press.removeFromTopics(Set.of("verse")));

    assertThat(db.parcel().get(ParcelKey.of(1)).orElseThrow().topics()).isEmpty();
    assertThat(db.parcel().create(new Bookshop.Parcel(2, 1, "b", null)).topics()).isEmpty();
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void aRepairMendsWhatElseIsWrongWithAChildThatHasLostItsParent(Sandbox sandbox) {
    db.press().create(new Bookshop.Press(1, Set.of(), (short) 0));
    db.parcel().create(new Bookshop.Parcel(1, 1, "a", null));
    remove(sandbox, row -> row.get("PK").s().matches("Press#.*|_unique#.*"));

    assertThat(db.repair().findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.DANGLING_EDGE);
    assertThat(db.parcel().getByCode("a")).isPresent();
  }

  @Test
  void aTokenTellsTheOrderOfChangesToOneField() {
    Instant until = Instant.now().plus(Duration.ofDays(1));
    OfferKey key = OfferKey.of(db.offer().create(new Bookshop.Offer(1, "ann", null, 0)));
    db.transaction("t", tx -> tx.offer().update(key, offer -> offer.until(until).removeUntil()));

    assertThatThrownBy(
            () ->
                db.transaction(
                    "t", tx -> tx.offer().update(key, offer -> offer.removeUntil().until(until))))
        .hasMessageContaining("token");
  }

  @Test
  void aChangeThatFailsInASecondTableNamesIt(Sandbox sandbox) {
    try (Sandbox second = Sandbox.open(sandbox.engine())) {
      BookshopTable branch = BookshopTable.on(client, second.name());
      branch.createTable();
      branch.press().create(new Bookshop.Press(1, Set.of(), Short.MAX_VALUE));

      assertThatThrownBy(
              () ->
                  db.transaction(
                      tx ->
                          tx.on(branch)
                              .press()
                              .update(PressKey.of(1), press -> press.addStaff((short) 1))))
          .isInstanceOf(TooLargeException.class)
          .hasMessageContaining("in table " + second.name());
    }
  }

  @Test
  void aValueThatIsCreatedAfterADeleteInheritsNothing(Sandbox sandbox) {
    db.price().create(new Bookshop.Price(BigDecimal.ONE));
    AttributeValue any = AttributeValue.fromBool(true);
    overwrite(sandbox, "Price#1", Map.of("secret", any, "_deleting", any));

    db.transaction(
        tx -> {
          tx.price().delete(PriceKey.of(BigDecimal.ONE));
          tx.price().create(new Bookshop.Price(BigDecimal.ONE));
        });

    assertThat(sandbox.rows())
        .flatExtracting(Map::keySet)
        .contains("amount")
        .doesNotContain("secret", "_deleting");
  }

  @Test
  void aDraftThatIsItsOwnParentCopiesFromItself() {
    assertThat(db.genre().putDraft(new Bookshop.Genre(1, 1, "All", "", 0)).heading())
        .isEqualTo("All");
  }

  @Test
  void anUpdateInStepsReturnsTheTotalOfItsNewCopies() {
    foundClub(Set.of());

    assertThat(db.club().updateInSteps(CLUB, club -> club.fee(5)).income()).isEqualTo(5);
  }

  @Test
  void anUpsertCreatesItsLinkBesideAChangeOfWhatItsNodeCopies() {
    foundClub(Set.of());

    db.transaction(
        tx -> {
          tx.club().update(CLUB, club -> club.fee(5));
          tx.visit().upsert(new Bookshop.Visit(1, 1, 0, Set.of()), visit -> visit.addTimes(1));
        });

    assertThat(db.visit().get(VisitKey.of(1, 1)).orElseThrow().times()).isEqualTo(1);
  }

  @Test
  void aCopyCannotGrowAChildBeyondWhatOneDeleteRemoves() {
    Set<String> many = members("m", 34);
    foundClub(many);
    db.club().update(CLUB, club -> club.reads(many));

    assertThatThrownBy(() -> db.club().update(CLUB, club -> club.writes(many)))
        .isInstanceOf(TooLargeException.class);
  }

  @Test
  void theStepsOfAnUpdateNeedNotFitOneTransactionTogether() {
    foundClub(Set.of());
    db.club().update(CLUB, club -> club.reads(members("old", 25)));

    db.club().updateInSteps(CLUB, club -> club.reads(members("new", 25)));

    assertThat(db.member().reading("new0").list()).containsExactly(new Bookshop.Spine(1));
  }

  @Test
  void aChildThatCopiesTwiceFromOneParentIsOneRow() {
    db.transfer()
        .putAll(
            IntStream.range(0, 50)
                .mapToObj(id -> new Bookshop.Transfer(id, 1, 1, "", ""))
                .toList());

    db.shelf().update(SHELF, shelf -> shelf.label("Verse"));

    assertThat(db.transfer().get(TransferKey.of(49)))
        .contains(new Bookshop.Transfer(49, 1, 1, "Verse", "Verse"));
  }

  @Test
  void anAuditReportsAValueWithMoreRowsThanATransactionHolds(Sandbox sandbox) {
    foundClub(Set.of());
    AttributeValue many = AttributeValue.fromSs(List.copyOf(members("m", 34)));
    overwrite(sandbox, "Member#1", Map.of("likes", many, "reads", many, "writes", many));

    assertThat(db.audit().findings()).extracting(Finding::kind).contains(Finding.Kind.MISSING_ROW);
  }

  @Test
  void aNodeThatIsBeingDeletedDoesNotPassItsChildrenToANewOne(Sandbox sandbox) {
    foundClub(Set.of());
    overwrite(sandbox, "Club#1", Map.of("_deleting", AttributeValue.fromBool(true)));

    assertThatThrownBy(
            () ->
                db.transaction(
                    tx -> {
                      tx.club().delete(CLUB);
                      tx.club().create(new Bookshop.Club(1, 3, Set.of(), Set.of(), 0));
                    }))
        .isInstanceOf(HasEdgesException.class);
  }

  private static Set<String> members(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).collect(toSet());
  }

  private static void overwrite(Sandbox table, String key, Map<String, AttributeValue> attributes) {
    Map<String, AttributeValue> row =
        new HashMap<>(
            table.rows().stream()
                .filter(each -> each.get("PK").s().equals(key) && each.get("SK").s().equals(key))
                .findFirst()
                .orElseThrow());
    row.putAll(attributes);
    table.rawClient().putItem(put -> put.tableName(table.name()).item(row));
  }

  private void foundClub(Set<String> likes) {
    db.club().create(new Bookshop.Club(1, 3, Set.of(), Set.of(), 0));
    db.member().create(new Bookshop.Member(1, 1, likes, 0, Set.of(), Set.of()));
  }

  private static void remove(Sandbox table, Predicate<Map<String, AttributeValue>> rows) {
    for (Map<String, AttributeValue> row : table.rows().stream().filter(rows).toList()) {
      table
          .rawClient()
          .deleteItem(
              item ->
                  item.tableName(table.name())
                      .key(Map.of("PK", row.get("PK"), "SK", row.get("SK"))));
    }
  }
}
