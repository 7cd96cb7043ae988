package dev.dynaloom.acceptance.release.client;

import static dev.dynaloom.acceptance.release.Cast.ADA;
import static dev.dynaloom.acceptance.release.Cast.DAY;
import static dev.dynaloom.acceptance.release.Cast.OWLS;
import static dev.dynaloom.acceptance.release.Cast.options;
import static dev.dynaloom.acceptance.release.Cast.order;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.release.BandId;
import dev.dynaloom.acceptance.release.Festival;
import dev.dynaloom.acceptance.release.FestivalAsyncTable;
import dev.dynaloom.acceptance.release.FestivalTable;
import dev.dynaloom.acceptance.release.PersonKey;
import dev.dynaloom.acceptance.release.PersonWithEdges;
import dev.dynaloom.acceptance.release.RuleKey;
import dev.dynaloom.acceptance.release.Story;
import dev.dynaloom.runtime.AsyncCollectionQuery;
import dev.dynaloom.runtime.AsyncQuery;
import dev.dynaloom.runtime.CollectionPage;
import dev.dynaloom.runtime.CollectionQuery;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import dev.dynaloom.testsupport.CollectionWalk;
import dev.dynaloom.testsupport.PageWalk;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Backward pages, sealed cursors and collections in pages. */
@DynamoDbTest
class PagesClientTest {
  private static final PersonKey ADA_KEY = PersonKey.of(ADA);

  private static FestivalTable db;
  private static FestivalTable sealed;
  private static FestivalAsyncTable async;

  @BeforeAll
  static void fill(TestTable table) {
    TableOptions keyed = options(table.name()).withCursorKey(new byte[32]);
    db = FestivalTable.on(table.client(), options(table.name()));
    Story.fill(db);
    sealed = FestivalTable.on(table.client(), keyed);
    async = FestivalAsyncTable.on(table.asyncClient(), keyed);
  }

  @Test
  void everyKindOfQueryPagesBothWays() {
    for (Query<?, ?> query :
        List.<Query<?, ?>>of(
            db.friend().from(ADA_KEY),
            db.gift().from(ADA_KEY),
            db.rule().history(RuleKey.of("noise")),
            db.person().unrestricted().byName("Ben"),
            db.slot().byTitle(DAY).consistent(),
            db.order().byReference("R1"),
            sealed.order().open())) {
      List<?> all = query.list();
      assertThat(all).isNotEmpty();
      assertThat(query.pageBefore(99, null).items()).isEqualTo(all);
      PageWalk.check(query, all, new Random(1), query.explain().toString());
    }
  }

  @Test
  void futuresTakeTheSameCursors() {
    AsyncQuery<?, ?> open = async.order().open();
    String cursor = sealed.order().open().page(2, null).cursor().orElseThrow();

    assertThat(open.pageBefore(1, cursor).join().items())
        .isEqualTo(open.list().join().subList(1, 2));
    assertThatThrownBy(() -> db.order().open().page(1, cursor))
        .isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void aScansCursorIsSealedToo() {
    String cursor = sealed.order().all().page(1, null).cursor().orElseThrow();

    assertThat(sealed.order().all().page(99, cursor).items()).hasSize(3);
    assertThatThrownBy(() -> db.order().all().page(1, cursor))
        .isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void everyKindOfCollectionPages() {
    for (CollectionQuery<?> query :
        List.<CollectionQuery<?>>of(
            db.orderDetails(order(1, 1).orderId()).consistent(),
            db.inbox(ADA.id()),
            db.person().withEdges(ADA_KEY),
            sealed.bands().withEdges(BandId.of(OWLS)))) {
      for (int size : List.of(1, 2, 99)) {
        CollectionWalk.check(query, query.get(), size, query.explain().pattern());
      }
    }
  }

  @Test
  void futuresPageANodeWithItsEdges() {
    AsyncCollectionQuery<PersonWithEdges> ada = async.person().withEdges(ADA_KEY);
    CollectionPage<PersonWithEdges> first = ada.page(1, null).join();
    String cursor = first.cursor().orElseThrow();
    CollectionQuery<PersonWithEdges> blocking = sealed.person().withEdges(ADA_KEY);

    assertThat(first.value().person()).map(Festival.Person::id).contains(ADA.id());
    assertThat(ada.page(99, cursor).join())
        .isEqualTo(new CollectionPage<>(blocking.page(99, cursor).value(), Optional.empty()));
    assertThatThrownBy(() -> db.person().withEdges(ADA_KEY).page(1, cursor))
        .isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void cursorKeysAreCopiedAndNeverShown() {
    byte[] current = new byte[32];
    TableOptions options = TableOptions.defaults().withCursorKey(current, new byte[16]);
    Arrays.fill(current, (byte) 1);
    Arrays.fill(options.cursorKeys().get(1), (byte) 1);

    assertThat(options.withParallelism(1).cursorKeys()).containsExactly(new byte[32], new byte[16]);
    assertThat(TableOptions.defaults().cursorKeys()).isEmpty();
    assertThatThrownBy(() -> options.withCursorKey(current, new byte[15]))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("A cursor key needs at least 16 bytes, not 15");
  }
}
