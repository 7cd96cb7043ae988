package dev.dynaloom.acceptance.keyfilters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.KeyRange;
import dev.dynaloom.runtime.Query;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.OnBothEngines;
import dev.dynaloom.testsupport.Sandbox;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@EngineTest
class KeyFiltersTest {
  private Sandbox sandbox;
  private KeyFiltersTable db;

  @BeforeEach
  void storeVisits(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = KeyFiltersTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.visit().create(new Visit("s", "New", 1, 4, true));
    db.visit().create(new Visit("s", "New York", 2, 4, true));
    db.visit().create(new Visit("s", "Newark", 3, 4, false));
  }

  @OnBothEngines
  void filtersOnKeysAreTestedLocally() {
    Query<Visit, VisitConditions> query =
        db.visit()
            .atSite("s")
            .filter(c -> c.site().eq("s").and(c.guests().above(1)).and(c.paid().eq(true)));

    assertThat(query.list()).extracting(Visit::number).containsExactlyInAnyOrder(1, 2);
    assertThat(query.count()).isEqualTo(2);
    assertThat(query.explain().filter()).contains("paid = true");
    assertThat(query.explain().localFilter()).contains("site = \"s\" AND guests > 1");
  }

  @OnBothEngines
  void aFilterSeesTheDefaultOfAnOldRow() {
    sandbox
        .rawClient()
        .updateItem(
            update ->
                update
                    .tableName(sandbox.name())
                    .key(
                        Map.of(
                            "site",
                            AttributeValue.fromS("s"),
                            "SK",
                            AttributeValue.fromS("v#New#001")))
                    .updateExpression("REMOVE guests"));

    assertThat(db.visit().atSite("s").filter(c -> c.guests().eq(1)).list())
        .extracting(Visit::number)
        .containsExactly(1);
  }

  @OnBothEngines
  void aScanFindsAFieldThatLivesOnlyInTheKey() {
    assertThat(db.visit().numbered(2).list()).extracting(Visit::city).containsExactly("New York");
    assertThat(db.visit().numbered(2).count()).isEqualTo(1);
  }

  @OnBothEngines
  void rangesAreExactAlthoughTheKeysSortOtherwise() {
    assertThat(db.visit().atSite("s").city(KeyRange.above("New")).list())
        .extracting(Visit::number)
        .containsExactlyInAnyOrder(2, 3);
    assertThat(db.visit().atSite("s").city(KeyRange.atMost("New York")).count()).isEqualTo(2);
    assertThat(db.visit().atSite("s").city("New").number(KeyRange.below(1)).list()).isEmpty();
    assertThat(db.visit().atSite("s").city("Newark").number(KeyRange.above(2)).list()).hasSize(1);
  }
}
