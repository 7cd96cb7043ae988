package dev.dynaloom.tools.internal.cost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import org.junit.jupiter.api.Test;

class WorkloadChecksTest {
  @Test
  void findsAHotIndexPartitionAndTheShardsThatWouldDo() {
    // 4 shards take 4,000 writes a second between them.
    assertThat(Shop.TABLE.findings("operations: {Order.create: 4000/s}")).isEmpty();
    assertThat(Shop.TABLE.findings("operations:\n  Order.create: {rate: 10/s, peak: 9200/s}"))
        .singleElement()
        .asString()
        .startsWith("w.yaml:2: [DL510]")
        .contains(
            "takes 2,300 write units a second", "10 shards would do", "Order.create adds most");
  }

  @Test
  void findsAPopularNode() {
    String links = "operations: {Friend.link: 2000/s}\n";

    assertThat(Shop.TABLE.findings(links)).isEmpty();
    // Half of the links update one user's counter and put a row beside it: 1,000 × (2 + 2).
    assertThat(Shop.TABLE.findings(links + "types: {Friend: {fields: {other: {hottest: 50%}}}}"))
        .filteredOn(finding -> !finding.contains("[DL518]"))
        .singleElement()
        .asString()
        .contains("[DL510]", "User#{", "of the table takes 4,001 write units");
  }

  @Test
  void findsANodeOnWhichLinksWouldConflict() {
    String popular = "types: {Tagging: {fields: {tag: {hottest: 10%}}}}\noperations: ";

    assertThat(Shop.TABLE.findings(popular + "{Tagging.link: 500/s}")).isEmpty();
    assertThat(
            Shop.TABLE.findings(
                popular
                    + "{Tagging.link: {rate: 1, peak: 700}, Tagging.unlink: 200, Tagging.put: 100}"))
        .singleElement()
        .asString()
        .startsWith("w.yaml:2: [DL518] The busiest Tag is in 100 transactions a second.")
        .contains("Tagging.link adds most", "enforced = false");
  }

  @Test
  void findsARowOnWhichItsOwnTransactionsWouldConflict() {
    String popular = "types: {User: {fields: {id: {hottest: 50%}}}}\noperations: ";

    assertThat(Shop.TABLE.findings(popular + "{User.update: {rate: 200, changes: email}}"))
        .singleElement()
        .asString()
        .contains("[DL518] The busiest User is in 100 transactions")
        .doesNotContain("enforced");
    assertThat(Shop.TABLE.findings(popular + "{User.update: {rate: 200, changes: name}}"))
        .isEmpty();
  }

  @Test
  void findsNoConflictWhereLinksLeaveTheNodeAloneOrShareOnlyItsPartition() {
    assertThat(
            Shop.TABLE.findings(
                "{types: {Visit: {fields: {tag: {hottest: 50%}}}}, operations: {Visit.link: 400}}"))
        .isEmpty();
    Compiled seats =
        Compiled.of(
            """
        @Table(name = "seats", entities = Seat.class) interface Seats {}
        @Entity @AccessPattern(name = "inHall", by = "hall", sortBy = "number")
        record Seat(@Id long hall, @Id int number, @Unique String holder) {}
        """);
    assertThat(
            seats.findings(
                "{types: {Seat: {fields: {hall: {hottest: 100%}}}}, operations: {Seat.update: 200}}"))
        .isEmpty();
  }

  @Test
  void conflictsCanBeAccepted() {
    String source = Shop.SOURCE.replace("record Tagging", "@Suppress(\"DL518\") record Tagging");

    assertThat(
            Compiled.of(source)
                .findings("{types: {Tag: {count: 2}}, operations: {Tagging.link: 200}}"))
        .isEmpty();
    assertThat(Shop.TABLE.findings("{types: {Tag: {count: 2}}, operations: {Tagging.link: 200}}"))
        .singleElement()
        .asString()
        .contains("[DL518]");
  }

  @Test
  void findsAHotReadPartition() {
    assertThat(
            Shop.TABLE.findings(
                """
                types: {Tag: {fields: {code: {hottest: 10%}}}}
                operations: {Tag.get: {rate: 70_000/s, consistent: true}}
                """))
        .singleElement()
        .asString()
        .contains("[DL511]", "serves 7,000 read units", "3 shards would do");
  }

  @Test
  void findsAnItemNearTheLimit() {
    assertThat(Shop.TABLE.findings("types: {Order: {maxSize: 300 KB}}")).isEmpty();
    assertThat(Shop.TABLE.findings("types: {Order: {maxSize: 350 KB}}"))
        .singleElement()
        .asString()
        .contains("[DL512]", "350 KB, near");
    assertThat(Shop.TABLE.findings("types: {Order: {fields: {note: {size: 500 KB}}}}"))
        .singleElement()
        .asString()
        .contains("[DL512]", "500 KB, over");
  }

  @Test
  void findsAPartitionNearTheLimitOfALocalIndex() {
    String model =
        """
        @Table(name = "logs", entities = Entry.class) %s interface Logs {}
        @Entity
        @AccessPattern(name = "byDevice", by = "device", sortBy = "at")
        @AccessPattern(name = "byLevel", by = "device", sortBy = "level", local = true)
        record Entry(@Id long device, @Id Instant at, int level, String text) {}
        """;
    // 2^20 rows and as many index entries, each of 4.5 KB with its overhead, make 9 GB.
    String workload =
        "types: {Entry: {count: 10485760, size: 4508, fields: {device: {hottest: 10%}}}}";

    assertThat(Compiled.of(model.formatted("")).findings(workload))
        .singleElement()
        .asString()
        .contains("[DL513]", "holds 9 GB, near");
    assertThat(Compiled.of(model.formatted("@Suppress(\"DL513\")")).findings(workload)).isEmpty();
  }

  @Test
  void findsAWastefulFilterOrScan() {
    assertThat(Shop.TABLE.findings("operations: {Order.byCustomer: {filterKeeps: 50%}}")).isEmpty();
    assertThat(
            Shop.TABLE.findings(
                """
                types: {Order: {size: 1024}}
                operations:
                  Order.byCustomer: {items: 8, filterKeeps: 1%}
                  Order.all: {matchingItems: 1%}
                """))
        .hasSize(2)
        .anyMatch(finding -> finding.contains("[DL514] Order.all keeps"))
        .anyMatch(
            finding ->
                finding.contains(
                    "Order.byCustomer keeps 1% of what it reads: a call costs 100 read units, where keys could do it for 1."));
  }

  @Test
  void findsACostOverBudget() {
    String workload = "operations: {Line.create: 100/s, Line.get: 1/s}\nbudget: ";

    assertThat(Shop.TABLE.findings(workload + 165)).isEmpty();
    assertThat(Shop.TABLE.findings(workload + 160))
        .containsExactly(
            "w.yaml:2: [DL515] The table costs $164.41 a month, and the budget is $160.00. The largest part is Line.create, at $164.25.");
  }
}
