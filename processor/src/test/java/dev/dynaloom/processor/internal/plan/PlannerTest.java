package dev.dynaloom.processor.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlannerTest {
  private static final String ONE =
      "@Table(name = \"ttt\", entities = A.class) interface T {}\nenum State { OPEN, DONE }\n";

  @Test
  void patternsWhosePartsFormAChainShareOneKey() {
    Plan plan =
        Plans.of(
            ONE
                + """
        @Entity @AccessPattern(name = "byX", by = "x") @AccessPattern(name = "byXy", by = {"y", "x"}, sortBy = "n")
        record A(@Id long id, String x, String y, int n) {}
        """);

    assertThat(Plans.query(plan, "A.byXy"))
        .isEqualTo("GSI1: A#byX#{x} / A#{y}#{n}#{id}")
        .isEqualTo(Plans.query(plan, "A.byX"));
    assertThat(plan.layout().pattern("A.byXy").sort().get(0))
        .hasToString("A#{y:text}#{n:int:sorted}#{id:long}");
    assertThat(plan.layout().pattern("A.byXy").by()).containsExactly("y", "x");
    assertThat(Plans.access(plan, "A.byX").reason())
        .isEqualTo(
            "The table's keys hold only the id, and x is not in that of A, so it is in the global index GSI1. It shares its keys with A.byXy.");
  }

  @Test
  void anOptionalPartIsNotSharedWithAPatternThatMustSeeEveryItem() {
    Plan plan =
        Plans.of(
            ONE
                + """
        @Entity @AccessPattern(name = "byX", by = "x") @AccessPattern(name = "byXy", by = {"x", "y"})
        record A(@Id long id, String x, @Nullable String y) {}
        """);

    assertThat(plan.indexCount().used()).isEqualTo(2);
  }

  @Test
  void aConditionMakesTheKeysSparseAndShardsEndThePartition() {
    Plan plan =
        Plans.of(
            ONE
                + """
        @Entity @AccessPattern(name = "open", when = "state = OPEN and due is present", sortBy = "due", shards = 16)
        record A(@Id long id, State state, @Nullable Instant due) {}
        """);

    Placement keys = plan.layout().type("A").main().indexes().get(0);
    assertThat(keys.when()).hasToString("state = 'OPEN'");
    assertThat(keys.partition().get(0)).hasToString("A#open#{shard(16):id:long}");
  }

  @Test
  void aConsistentPatternGetsTheTableOrElseALookupRow() {
    Plan plan =
        Plans.of(
            ONE
                + """
        record Brief(String x) {}
        @Entity @AccessPattern(name = "byP", by = "p", consistent = true)
        @AccessPattern(name = "byX", by = "x", consistent = true, returns = Brief.class)
        record A(@Id long p, @Id long q, String x, String big) {}
        """);

    assertThat(Plans.keys(plan))
        .containsExactly("A: A#{p} / A#{q}", "A.lookup.byX: _lookup#A#byX#{x} / A#{p}#{q}");
    assertThat(plan.layout().type("A").row("A.lookup.byX").only()).containsExactly("p", "q", "x");
  }

  @Test
  void anIndexOfNarrowPatternsProjectsWhatIsNeededToReadThem() {
    Plan plan =
        Plans.of(
            ONE
                + """
        record Brief(String title) {}
        @Entity @AccessPattern(name = "byX", by = "x", returns = Brief.class) @AccessPattern(name = "byY", by = "y")
        record A(@Id long id, String x, String y, String title, String body, @Ttl Instant expires) {}
        """);

    assertThat(plan.layout().index("GSI1").projection()).isEqualTo(IndexLayout.Projection.ALL);
    assertThat(plan.layout().index("GSI2").included())
        .containsExactly("_ttl", "_type", "id", "title");
    assertThat(plan.layout().pattern("A.byX").projection())
        .contains("GSI2PK", "GSI2SK", "PK", "SK", "title")
        .doesNotContain("body");
  }

  @Test
  void aCollectionInsideAnotherGetsAPrefixOfItsOwn() {
    Plan plan =
        Plans.of(
            """
        @Table(name = "ttt", entities = {Order.class, Line.class, Invoice.class})
        @ItemCollection(name = "whole", by = "orderId", members = {@Member(Order.class), @Member(Line.class), @Member(Invoice.class)})
        @ItemCollection(name = "goods", by = "orderId", members = {@Member(Order.class), @Member(Line.class)})
        interface T {}
        @Entity record Order(@Id long orderId) {}
        @Entity record Line(@Id long orderId, @Id int n) {}
        @Entity record Invoice(@Id long orderId) {}
        """);

    assertThat(Plans.query(plan, "whole")).isEqualTo("table: Order#{orderId}");
    assertThat(Plans.query(plan, "goods")).isEqualTo("table: Order#{orderId} / goods#");
    assertThat(Plans.keys(plan))
        .contains(
            "Line: Order#{orderId} / goods#Order.Line#{n}",
            "Invoice: Order#{orderId} / Invoice#{orderId}");
  }

  @Test
  void collectionsCanNeedMoreIndexesThanAnyOneType() {
    Plan plan =
        Plans.of(
            """
        @Table(name = "ttt", entities = {A.class, B.class, C.class})
        @ItemCollection(name = "ab", by = "x", members = {@Member(A.class), @Member(B.class)})
        @ItemCollection(name = "bc", by = "y", members = {@Member(B.class), @Member(C.class)})
        @ItemCollection(name = "ca", by = "z", members = {@Member(C.class), @Member(A.class)})
        interface T {}
        @Entity record A(@Id long id, long x, long z) {}
        @Entity record B(@Id long id, long x, long y) {}
        @Entity record C(@Id long id, long y, long z) {}
        """);

    assertThat(plan.indexCount().used()).isEqualTo(3).isEqualTo(plan.indexCount().lowerBound());
    assertThat(plan.indexCount().explanation())
        .startsWith("ab and the collections that it shares members with need 3");
  }

  @Test
  void anEdgesOwnRowsServeAPatternThatSortsByTheFarId() {
    Plan plan =
        Plans.of(
            """
        @Table(name = "ttt", entities = {A.class, B.class}, edges = E.class) interface T {}
        @Entity record A(@Id long id) {}
        @Entity record B(@Id long id) {}
        @Edge(mirrored = true) @AccessPattern(name = "newest", by = "b", sortBy = "a")
        record E(@From(A.class) long a, @To(B.class) long b) {}
        """);

    assertThat(Plans.query(plan, "E.newest")).isEqualTo("table: B#{b} / A#{a}#");
    assertThat(plan.layout().type("E").references())
        .extracting(Reference::counter)
        .containsExactly("_edges.E.from", "_edges.E.to");
  }

  @Test
  void guardsAreScopedFoldedAndShared() {
    Plan plan =
        Plans.of(
            ONE
                + """
        @Entity record A(@Id long id, long team, @Unique(within = "team", ignoreCase = true) String name,
            @Unique(namespace = "mail") String address) {}
        """);

    assertThat(plan.layout().type("A").rows(RowLayout.Role.GUARD))
        .extracting(row -> row.key().partition().get(0).toString())
        .containsExactly(
            "_unique#_shared#mail#{address:text}", "_unique#A#name#{team:long}#{fold(name):text}");
  }

  @Test
  void handMadeKeysServeWhatTheyCanAndDerivedKeysOverloadTheirIndex() {
    Plan plan =
        Plans.of(
            """
        @Table(name = "ttt", entities = {A.class, B.class}, indexes = @Index(name = "Inverse", partitionKey = "IP", sortKey = "IS"))
        interface T {}
        @Entity @Keys(partition = "o#{order}", sort = "p#{product}") @Keys(index = "Inverse", partition = "p#{product}", sort = "o#{order}")
        @AccessPattern(name = "ofOrder", by = "order") @AccessPattern(name = "ofProduct", by = "product")
        record A(@Id String order, @Id String product) {}
        @Entity @AccessPattern(name = "byX", by = "x") record B(@Id long id, String x) {}
        """);

    assertThat(Plans.query(plan, "A.ofOrder")).isEqualTo("table: o#{order} / p#{product}");
    assertThat(Plans.query(plan, "A.ofProduct")).isEqualTo("Inverse: p#{product} / o#{order}");
    assertThat(Plans.query(plan, "B.byX")).isEqualTo("Inverse: B#byX#{x} / B#{id}");
    assertThat(plan.layout().patterns()).allMatch(pattern -> pattern.since().isEmpty());
  }

  @Test
  void whatIsDerivedForAnAdoptedTypeWaitsForABackfill() {
    Plan plan =
        Plans.of(
            ONE
                + """
        @Entity @Keys(partition = "a#{id}", sort = "a") @AccessPattern(name = "byX", by = "x")
        record A(@Id long id, String x, @Unique String mail) {}
        """);

    assertThat(plan.layout().pattern("A.byX").since()).isEqualTo(Map.of("A", 1));
    assertThat(plan.layout().type("A").row("A.unique.mail").since()).isEqualTo(1);
  }

  @Test
  void aSearchThatRunsOutOfStepsStillPlansAndSaysSo() {
    Plan plan = Plans.of(Examples.tangled(50));

    assertThat(plan.layout().patterns()).hasSize(200);
    assertThat(plan.indexCount().cutShort()).isTrue();
    assertThat(plan.indexCount().explanation()).contains("ran out of steps");
  }

  @Test
  void aHundredEntitiesWithThreeHundredPatternsAreSearchedToTheEnd() {
    Plan plan = Plans.of(Examples.large(100));

    assertThat(plan.layout().patterns()).hasSizeGreaterThan(300);
    assertThat(plan.indexCount().isFewest()).isTrue();
    assertThat(plan.indexCount().cutShort()).isFalse();
  }
}
