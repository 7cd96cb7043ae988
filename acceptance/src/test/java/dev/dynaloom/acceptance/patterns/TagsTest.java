package dev.dynaloom.acceptance.patterns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.acceptance.patterns.Tagged.Card;
import dev.dynaloom.acceptance.patterns.Tagged.Recipe;
import dev.dynaloom.acceptance.patterns.Tagged.Rota;
import dev.dynaloom.acceptance.patterns.Tagged.Shift;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;

@EngineTest
class TagsTest {
  private static final LocalDate DAY = LocalDate.of(2026, 3, 1);
  private static final RecipeKey KEY = RecipeKey.of(1);

  private Sandbox sandbox;
  private TaggedTable db;

  @BeforeEach
  void createRecipes(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = TaggedTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.recipe().create(new Recipe(1, "Keys", "…", DAY, Set.of("aws", "java")));
    db.recipe().create(new Recipe(2, "Records", "…", DAY.plusDays(1), Set.of("java")));
  }

  @AfterEach
  void leavesASoundTable() {
    assertThat(db.audit().findings()).isEmpty();
  }

  @Test
  void anItemIsFoundUnderEachOfItsTags() {
    List<Card> newest = db.recipe().tagged("java").list();

    assertThat(newest).containsExactly(new Card(2, "Records"), new Card(1, "Keys"));
    assertThat(db.recipe().tagged("aws").consistent().list()).containsExactly(new Card(1, "Keys"));
    assertThat(sandbox.keys()).contains("_lookup#Recipe#tagged#aws / Recipe#7973-96-98#1");
  }

  @Test
  void aChangeWritesOnlyTheRowsThatDiffer() {
    sandbox.forgetRequests();
    db.recipe().update(KEY, recipe -> recipe.addToTags(Set.of("dynamodb")));
    db.recipe().update(KEY, recipe -> recipe.removeFromTags(Set.of("java")));
    db.recipe().update(KEY, recipe -> recipe.title("Sort keys"));
    db.recipe().update(KEY, recipe -> recipe.body("longer"));

    assertThat(sandbox.requests(TransactWriteItemsRequest.class))
        .map(request -> request.transactItems().size())
        .containsExactly(2, 2, 3);
    assertThat(db.recipe().tagged("java").list()).containsExactly(new Card(2, "Records"));
    assertThat(db.recipe().tagged("dynamodb").list()).containsExactly(new Card(1, "Sort keys"));

    db.recipe().delete(KEY);
    assertThat(sandbox.rows()).hasSize(2);
  }

  @Test
  void theLargestSetCanBeReplacedWholeAndALargerOneIsRefused() {
    db.recipe().update(KEY, recipe -> recipe.tags(tags("a", 49)));
    db.recipe().update(KEY, recipe -> recipe.tags(tags("b", 49)));

    assertThatThrownBy(() -> db.recipe().update(KEY, recipe -> recipe.addToTags(Set.of("c"))))
        .isInstanceOf(TooLargeException.class)
        .hasMessageContaining("tags of Recipe(id=1) would have 50 members");
    assertThat(db.recipe().tagged("a7").count()).isZero();
    assertThat(db.recipe().tagged("b48").count()).isOne();
  }

  @Test
  void membersThatAKeyCountsAsOneGiveOneResult() {
    db.rota()
        .create(
            new Rota(
                1, "ops", Set.of("Ann", "ANN", "Bo"), Set.of(7, 70), Set.of(DAY, DAY.plusDays(1))));
    db.rota().create(new Rota(2, "ops", Set.of(), null, Set.of()));
    Shift first = new Shift(1, "ops");

    assertThat(db.rota().ofPerson("ops", "ann").list()).containsExactly(first);
    assertThat(db.rota().inMonth("ops", YearMonth.from(DAY)).list()).containsExactly(first);
    assertThat(
            TaggedAsyncTable.on(sandbox.asyncClient(), sandbox.name())
                .rota()
                .inRoom(7)
                .list()
                .join())
        .containsExactly(first);
    assertThat(db.rota().ofTeam("ops").list()).containsExactly(first, new Shift(2, "ops"));
  }

  @Test
  void repairRestoresAMembersRow() {
    Map<String, AttributeValue> row =
        sandbox.rows().stream()
            .filter(each -> each.get("PK").s().endsWith("#aws"))
            .findFirst()
            .orElseThrow();
    sandbox
        .rawClient()
        .deleteItem(
            delete ->
                delete
                    .tableName(sandbox.name())
                    .key(Map.of("PK", row.get("PK"), "SK", row.get("SK"))));
    assertThat(db.audit().findings()).hasSize(1);

    db.repair();

    assertThat(db.recipe().tagged("aws").count()).isOne();
  }

  private static Set<String> tags(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i).collect(Collectors.toSet());
  }
}
