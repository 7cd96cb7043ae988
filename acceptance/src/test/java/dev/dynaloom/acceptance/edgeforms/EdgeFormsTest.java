package dev.dynaloom.acceptance.edgeforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.edgeforms.Forms.Block;
import dev.dynaloom.acceptance.edgeforms.Forms.Booking;
import dev.dynaloom.acceptance.edgeforms.Forms.Follow;
import dev.dynaloom.acceptance.edgeforms.Forms.Gift;
import dev.dynaloom.acceptance.edgeforms.Forms.Knows;
import dev.dynaloom.acceptance.edgeforms.Forms.Like;
import dev.dynaloom.acceptance.edgeforms.Forms.Person;
import dev.dynaloom.acceptance.edgeforms.Forms.Place;
import dev.dynaloom.acceptance.edgeforms.Forms.Referral;
import dev.dynaloom.acceptance.edgeforms.Forms.Seat;
import dev.dynaloom.acceptance.edgeforms.Forms.Visit;
import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.ResultPage;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@EngineTest
class EdgeFormsTest {
  private static final PersonKey ANN = PersonKey.of(1);
  private static final PersonKey BOB = PersonKey.of(2);
  private static final PersonKey CAL = PersonKey.of(10);
  private static final PlaceKey YORK = PlaceKey.of("York");
  private static final PlaceKey YORKSHIRE = PlaceKey.of("Yorkshire");

  private Sandbox sandbox;
  private FormsTable db;
  private List<String> nodes;

  @BeforeEach
  void storeNodes(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = FormsTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.transaction(
        tx -> {
          List.of(new Person(1, "Ann"), new Person(2, "Bob"), new Person(10, "Cal"))
              .forEach(tx.person()::create);
          List.of(new Place("York"), new Place("Yorkshire")).forEach(tx.place()::create);
          tx.seat().create(new Seat("A", 1));
        });
    nodes = sandbox.keys();
  }

  @Test
  void aSymmetricLinkIsOneLinkFromEitherEnd() {
    db.knows().link(new Knows(2, 1, 3));

    assertThat(edgeRows())
        .containsExactly("Person#1 / Pred#Knows#Person#2", "Person#2 / Pred#Knows#Person#1");
    assertThat(db.knows().from(ANN).consistent().list()).containsExactly(new Knows(1, 2, 3));
    assertThatThrownBy(() -> db.knows().link(new Knows(1, 2, 0)))
        .isInstanceOf(AlreadyExistsException.class);
    assertThat(db.knows().update(KnowsKey.of(BOB, ANN), link -> link.addYears(1)))
        .isEqualTo(new Knows(2, 1, 4));
    assertThat(db.knows().get(KnowsKey.of(ANN, BOB))).contains(new Knows(1, 2, 4));
    db.knows().unlink(KnowsKey.of(ANN, BOB));
    assertThat(edgeRows()).isEmpty();
  }

  @Test
  void aDirectedLinkIsStoredUnderItsInverseAtTheFarEnd() {
    db.follow().link(new Follow(1, 2));

    assertThat(edgeRows())
        .containsExactly("Person#1 / Pred#Follows#Person#2", "Person#2 / Pred#FollowedBy#Person#1");
    assertThat(db.follow().from(ANN).list()).containsExactly(new Follow(1, 2));
    assertThat(db.follow().to(BOB).consistent().list()).containsExactly(new Follow(1, 2));
    assertThat(db.follow().to(ANN).list()).isEmpty();
    assertThat(db.follow().get(FollowKey.of(BOB, ANN))).isEmpty();
  }

  @Test
  void twoTypesNeedNoPredicate() {
    db.visit().link(new Visit(1, "York"));
    db.visit().link(new Visit(2, "Yorkshire"));

    assertThat(edgeRows()).contains("Person#1 / Place#York", "Place#York / Person#1").hasSize(4);
    assertThat(db.visit().to(YORK).list()).containsExactly(new Visit(1, "York"));
  }

  @Test
  void anUnenforcedLinkIsOnePlainWriteAndNeedsNoNodes() {
    assertThat(sandbox.operationsOf(() -> db.like().link(new Like(99, "York"))))
        .containsExactly("PutItem");

    assertThat(edgeRows()).containsExactly("Person#99 / Pred#Likes#Place#York");
    db.place().delete(YORK);
    assertThat(db.like().to(YORK).list()).containsExactly(new Like(99, "York"));
    assertThat(db.like().to(YORK).explain().index()).isPresent();
  }

  @Test
  void aLinkWithoutAReverseIsInNoIndex() {
    db.block().link(new Block(1, 2));

    assertThat(sandbox.rows())
        .filteredOn(row -> row.containsKey("blocked"))
        .singleElement()
        .satisfies(row -> assertThat(row.keySet()).noneMatch(name -> name.startsWith("GSI")));
    assertThat(db.block().from(ANN).list()).containsExactly(new Block(1, 2));
    assertThat(BlockStore.class.getMethods())
        .extracting(method -> method.getName())
        .contains("from")
        .doesNotContain("to");
  }

  @Test
  void aQualifiedLinkIsFoundByAnyTwoNodesThatIncludeAnEnd() {
    Gift first = db.gift().link(new Gift(1, 2, "York"));
    Gift second = db.gift().link(new Gift(1, 2, "Yorkshire"));
    Gift third = db.gift().link(new Gift(1, 10, "York"));
    Gift back = db.gift().link(new Gift(10, 2, "York"));

    assertThat(edgeRows()).hasSize(16);
    assertThat(db.gift().from(ANN).list()).containsExactlyInAnyOrder(first, second, third);
    assertThat(db.gift().from(ANN).to(BOB).list()).containsExactlyInAnyOrder(first, second);
    assertThat(db.gift().from(ANN).via(YORK).list()).containsExactlyInAnyOrder(first, third);
    assertThat(db.gift().to(BOB).from(ANN).list()).containsExactlyInAnyOrder(first, second);
    assertThat(db.gift().to(BOB).via(YORK).list()).containsExactlyInAnyOrder(first, back);
    assertThat(db.gift().get(GiftKey.of(ANN, BOB, YORKSHIRE))).contains(second);
  }

  @Test
  void aQualifierOfTheEndsOwnTypeIsNotMistakenForAnEnd() {
    Referral first = db.referral().link(new Referral(1, 2, 10));
    Referral second = db.referral().link(new Referral(1, 10, 2));

    assertThat(db.referral().from(ANN).list()).containsExactlyInAnyOrder(first, second);
    assertThat(db.referral().from(ANN).to(BOB).list()).containsExactly(first);
    assertThat(db.referral().from(ANN).via(BOB).list()).containsExactly(second);
    assertThat(db.referral().to(BOB).list()).containsExactly(first);
    assertThat(db.referral().to(CAL).via(BOB).list()).containsExactly(second);
  }

  @Test
  void aNodeWithACompoundIdTakesAFieldForEachPart() {
    Booking booking = db.booking().link(new Booking(1, "A", 1));

    assertThat(db.booking().to(SeatKey.of("A", 1)).list()).containsExactly(booking);
    BookingKey key = BookingKey.of(ANN, SeatKey.of("A", 1));
    assertThat(BookingKey.parse(key.partitionKey(), key.sortKey()))
        .isEqualTo(BookingKey.of(booking));
  }

  @Test
  void aNodeCanBeLinkedToItself() {
    db.knows().link(new Knows(1, 1, 0));
    db.follow().link(new Follow(1, 1));

    assertThat(edgeRows()).hasSize(3);
    assertThat(db.knows().from(ANN).list()).containsExactly(new Knows(1, 1, 0));
    assertThat(db.follow().to(ANN).list()).containsExactly(new Follow(1, 1));
    db.person().deleteWithEdges(ANN);
    assertThat(edgeRows()).isEmpty();
  }

  @Test
  void aNodeComesWithItsEdgesInOneQuery() {
    db.follow().link(new Follow(1, 2));
    db.follow().link(new Follow(10, 1));
    db.gift().link(new Gift(2, 1, "York"));
    db.like().link(new Like(1, "York"));
    sandbox.forgetRequests();

    PersonWithEdges ann = db.person().withEdges(ANN).get();

    assertThat(sandbox.operations()).containsExactly("Query");
    assertThat(ann.person()).contains(new Person(1, "Ann"));
    assertThat(ann.followFrom()).containsExactly(new Follow(1, 2));
    assertThat(ann.followTo()).containsExactly(new Follow(10, 1));
    assertThat(ann.giftTo()).containsExactly(new Gift(2, 1, "York"));
    assertThat(ann.giftFrom()).isEmpty();
    assertThat(ann.like()).containsExactly(new Like(1, "York"));
  }

  @Test
  void aLinkToAMissingNodeNamesItAndLeavesNoRow() {
    assertThatThrownBy(() -> db.gift().link(new Gift(1, 2, "Hull")))
        .isInstanceOfSatisfying(
            NotFoundException.class, e -> assertThat(e.key()).isEqualTo(PlaceKey.of("Hull")))
        .hasMessageContaining("Hull");

    assertThat(edgeRows()).isEmpty();
    assertThat(db.person().edgeCounts(ANN).total()).isZero();
  }

  @Test
  void aKeyOrAnItemOverTheLimitNamesTheCause() {
    assertThatThrownBy(() -> db.like().link(new Like(1, "x".repeat(1024))))
        .hasMessageContainingAll("sort key", "Like", "limit");
    assertThatThrownBy(() -> db.person().put(new Person(3, "x".repeat(409_600))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContainingAll("Person", "name");

    assertThat(sandbox.keys()).isEqualTo(nodes);
  }

  @Test
  void aListingIsLazyAndPaged() {
    List<Like> likes =
        IntStream.range(0, 5).mapToObj(i -> db.like().link(new Like(1, "P" + i))).toList();
    sandbox.forgetRequests();

    var query = db.like().from(ANN);
    assertThat(sandbox.requests()).isEmpty();
    ResultPage<Like> first = query.page(3, null);
    ResultPage<Like> second = query.page(3, first.cursor().orElseThrow());

    assertThat(first.items()).isEqualTo(likes.subList(0, 3));
    assertThat(second.items()).isEqualTo(likes.subList(3, 5));
    assertThat(second.cursor()).isEmpty();
  }

  @Test
  void theAsynchronousTableOffersTheSame() {
    FormsAsyncTable async = FormsAsyncTable.on(sandbox.asyncClient(), sandbox.name());

    Gift gift = async.gift().link(new Gift(1, 2, "York")).join();

    assertThat(async.gift().to(BOB).via(YORK).list().join()).containsExactly(gift);
    assertThat(async.person().withEdges(ANN).get().join().giftFrom()).containsExactly(gift);
  }

  private List<String> edgeRows() {
    return sandbox.keys().stream().filter(key -> !nodes.contains(key)).toList();
  }
}
