package dev.dynaloom.tools.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each figure is worked by hand from DynamoDB's rules, as the comment beside it shows. */
class EstimateTest {
  @ParameterizedTest
  @CsvSource({"1024, 1, 0.5", "1025, 2, 0.5", "4096, 4, 0.5", "4097, 5, 1"})
  void roundsUpToWholeUnits(int size, double write, double read) {
    String workload = "types: {Line: {size: %d}}".formatted(size);

    assertThat(cost(workload, "Line.create").writeUnits()).isEqualTo(write);
    assertThat(cost(workload, "Line.get").readUnits()).isEqualTo(read);
  }

  @Test
  void anIndexCostsOneWriteToEnterOrLeaveAndTwoToMove() {
    String workload =
        """
        types: {Order: {size: 1500}}
        operations:
          Order.update: {changes: note}
          Order.put: {changes: customerId}
        """;

    // 2 units for the row, and 2 for its entry in each of two indexes.
    assertThat(cost(workload, "Order.create").writeUnits()).isEqualTo(2 + 2 + 2);
    assertThat(cost(workload, "Order.delete").writeUnits()).isEqualTo(2 + 2 + 2);
    assertThat(cost(workload, "Order.update").writeUnits()).isEqualTo(2 + 2 + 2);
    // The entry of byCustomer is deleted and put; the other is rewritten.
    assertThat(cost(workload, "Order.put").writeUnits()).isEqualTo(2 + 4 + 2);
  }

  @ParameterizedTest
  @CsvSource({"changes, 1", "adds, 2"})
  void addingToAnIndexedFieldReadsFirst(String how, int requests) {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "game", entities = Player.class) interface Game {}
            @Entity @AccessPattern(name = "best", sortBy = "score", shards = 2)
            record Player(@Id long id, long score, String name) {}
            """);
    Estimate estimate =
        new Estimate(table.under("operations: {Player.update: {" + how + ": score}}"));

    assertThat(find(estimate, "Player.update").requests()).isEqualTo(requests);
  }

  @Test
  void eachMemberOfASetCostsARow() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "blog", entities = Post.class) interface Blog {}
            record Card(long id, String title) {}
            @Entity @AccessPattern(name = "tagged", by = "each(tags)", returns = Card.class)
            record Post(@Id long id, String title, Set<String> tags) {}
            """);
    Estimate estimate =
        new Estimate(
            table.under(
                "{types: {Post: {fields: {tags: {members: 4}}}}, operations: {Post.update: {changes: tags}}}"));

    // In a transaction: the post and four rows; then the post, a row that goes and one that comes.
    assertThat(find(estimate, "Post.create").writeUnits()).isEqualTo(2 * 5);
    assertThat(find(estimate, "Post.update").writeUnits()).isEqualTo(2 * 3);
  }

  @Test
  void anIndexThatProjectsNoChangedAttributeCostsNothing() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "docs", entities = Doc.class) interface Docs {}
            record Brief(long id, String title) {}
            @Entity @AccessPattern(name = "byOwner", by = "owner", returns = Brief.class)
            record Doc(@Id long id, long owner, String title, String body) {}
            """);
    Estimate estimate =
        new Estimate(
            table.under(
                "{types: {Doc: {fields: {body: {size: 9500}}}}, operations: {Doc.update: {changes: body}}}"));

    assertThat(find(estimate, "Doc.create").writeUnits()).isEqualTo(10 + 1);
    assertThat(find(estimate, "Doc.update").writeUnits()).isEqualTo(10);
    assertThat(find(estimate, "Doc.byOwner").readUnits()).isEqualTo(0.5);
  }

  @ParameterizedTest
  @CsvSource({"ref, 2", "vanSk, 1"})
  void anUpdateReadsFirstIfItsIndexSharesAKeyAttribute(String vanSortKey, int requests) {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "depot", entities = Parcel.class, indexes = {
                @Index(name = "ByBay", partitionKey = "bayPk", sortKey = "ref"),
                @Index(name = "ByVan", partitionKey = "vanPk", sortKey = "%s")})
            interface Depot {}
            @Entity @Keys(partition = "P#{id}", sort = "P")
            @Keys(index = "ByBay", partition = "BAY#{bay}", sort = "P#{id}")
            @Keys(index = "ByVan", partition = "VAN#{van}", sort = "P#{id}")
            record Parcel(@Id String id, @Nullable String bay, @Nullable String van) {}
            """
                .formatted(vanSortKey));
    Estimate estimate = new Estimate(table.under("operations: {Parcel.update: {changes: bay}}"));

    assertThat(find(estimate, "Parcel.update").requests()).isEqualTo(requests);
  }

  @Test
  void aSparseIndexCostsItsShare() {
    CallCost create = cost("operations: {Order.open: {matchingWrites: 25%}}", "Order.create");

    assertThat(create.writeUnits()).isEqualTo(1 + 1 + 0.25);
  }

  @Test
  void aTransactionDoublesTheRowsButNotTheIndexes() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "staff", entities = Person.class) interface Staff {}
            @Entity @AccessPattern(name = "byTeam", by = "team")
            record Person(@Id long id, long team, @Unique String email) {}
            """);
    CallCost create =
        find(new Estimate(table.under("types: {Person: {size: 2500}}")), "Person.create");

    assertThat(create.request()).isEqualTo("TransactWriteItems");
    // The row of 3 units and its guard of 1, twice; the index entry of 3, once.
    assertThat(create.writeUnits()).isEqualTo(2 * (3 + 1) + 3);
  }

  @Test
  void aLinkPaysForTheWholeRowOfEachNode() {
    // Two edge rows of 1 unit and two nodes of 3, in a transaction.
    assertThat(cost("types: {User: {size: 3000}}", "Friend.link").writeUnits())
        .isEqualTo(2 * (1 + 1 + 3 + 3));
    // Not enforced: one plain row and its index entry.
    assertThat(cost(null, "Visit.link").writeUnits()).isEqualTo(2);
  }

  @Test
  void aRenameRewritesEachCopy() {
    CallCost rename = cost("types: {Tag: {count: 10}, Tagging: {count: 50}}", "Tag.update");

    // The tag, and two rows for each of its 5 edges, in a transaction.
    assertThat(rename.writeUnits()).isEqualTo(2 * (1 + 5 * 2));
    // The tag, one page of edges, and each edge's main row.
    assertThat(rename.readUnits()).isEqualTo(1 + 1 + 5);
  }

  @ParameterizedTest
  @CsvSource({"note, 0", "expires, 1", "amount, 2", "region, 3"})
  void anUpdatePaysForTheReceiptAndTheGroupsThatItChanges(String field, int rows) {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "sales", entities = Sale.class) interface Sales {}
            @Entity @Aggregate(name = "perRegion", by = "region", sum = "amount")
            record Sale(@Id long id, String region, int amount, String note, @Ttl Instant expires) {}
            """);
    Estimate estimate =
        new Estimate(table.under("operations: {Sale.update: {changes: " + field + "}}"));

    // The item, then the consumer's transaction.
    assertThat(find(estimate, "Sale.update").writeUnits()).isEqualTo(1 + 2 * rows);
    assertThat(find(estimate, "Sale.create").writeUnits()).isEqualTo(1 + 2 * 2);
  }

  @Test
  void comparesTheTwoFormsOfAnEdge() {
    Estimate estimate = new Estimate(Shop.TABLE.under(null));

    assertThat(EdgeChoice.of(estimate, find(estimate, "Friend.link")))
        .extracting(EdgeChoice::chosen, EdgeChoice::linkUnits)
        .containsExactly(tuple(true, 8.0), tuple(false, 7.0));
    assertThat(EdgeChoice.of(estimate, find(estimate, "Visit.link")))
        .extracting(EdgeChoice::chosen, EdgeChoice::linkUnits)
        .containsExactly(tuple(false, 4.0), tuple(true, 2.0));
  }

  @Test
  void aQueryRoundsItsPageAndABatchEachItem() {
    String workload =
        """
        types: {Order: {size: 1000}}
        operations:
          Order.byCustomer: {items: 10}
          Order.getAll: {items: 10, consistent: true}
          Order.open: {items: 1}
        """;

    assertThat(cost(workload, "Order.byCustomer").readUnits()).isEqualTo(3 * 0.5);
    assertThat(cost(workload, "Order.getAll").readUnits()).isEqualTo(10);
    // Each of four shards costs the minimum.
    assertThat(cost(workload, "Order.open").readUnits()).isEqualTo(4 * 0.5);
    assertThat(cost(workload, "Order.open").requests()).isEqualTo(4);
  }

  @Test
  void pricesAMonth() {
    Estimate estimate =
        new Estimate(
            Shop.TABLE.under(
                """
                types: {Line: {count: 1048576, size: 924}}
                operations: {Line.create: 70/s, Line.get: {rate: 140/s, peak: 700/s}}
                """));

    // 2^20 rows of 924 + 100 bytes are 1 GB. A month has 2.628 million seconds.
    assertThat(estimate.storageCost()).isEqualTo(0.25);
    assertThat(estimate.onDemandTotal())
        .isCloseTo(0.25 + 70 * 2.628 * 0.625 + 70 * 2.628 * 0.125, within(1e-9));
    // 70 units at 70% need 100. Each of the two idle indexes needs 1 of each kind.
    assertThat(estimate.provisionedTotal())
        .isCloseTo(0.25 + 730 * 102 * (0.00065 + 0.00013), within(1e-9));
    assertThat(estimate.capacities().get(0).reads()).isEqualTo(new Provision.Units(100, 1000));
  }

  private static CallCost cost(String workload, String operation) {
    return find(new Estimate(Shop.TABLE.under(workload)), operation);
  }

  private static CallCost find(Estimate estimate, String operation) {
    return estimate.calls().stream()
        .filter(call -> call.operation().name().equals(operation))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aListingOfASymmetricEdgeFindsBothItsRows() {
    Compiled table =
        Compiled.of(
            """
        @Table(name = "pals", entities = User.class, edges = Pal.class) interface Pals {}
        @Entity record User(@Id long id) {}
        @Edge(predicate = "Pal", mirrored = true) record Pal(@From(User.class) long user, @To(User.class) long other) {}
        """);

    assertThat(new Estimate(table.under("types: {User: {count: 100}, Pal: {count: 500}}")).calls())
        .filteredOn(call -> call.operation().name().equals("Pal.from"))
        .extracting(CallCost::items)
        .containsExactly(10.0);
  }
}
