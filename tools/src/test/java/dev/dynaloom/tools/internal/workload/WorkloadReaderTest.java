package dev.dynaloom.tools.internal.workload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.internal.plan.Access;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import dev.dynaloom.tools.internal.operation.ApiOperation;
import dev.dynaloom.tools.internal.value.Value;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadReaderTest {
  @Test
  void aSampleNamesAConstantAsJavaDoes() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "jobs", entities = Job.class) interface Jobs {}
            enum State { @Variant("OPEN") WAITING, DONE }
            @Entity record Job(@Id long id, State state) {}
            """);

    assertThat(table.under("types: {Job: {samples: {state: WAITING}}}").samples())
        .singleElement()
        .matches(row -> row.item().get("state").display().equals("OPEN"));
  }

  @Test
  void readsEveryKindOfEntry() {
    Workload workload =
        read(
            """
            types:
              Order:
                count: 5M
                size: 1 KB
                fields:
                  customerId: {distinct: 100_000, hottest: 2%}
            operations:
              Order.get: 60/min
              Order.update: {rate: "10", peak: 50/s, changes: status}
            roles:
              web: [Order.get, details]
            deployment: {billing: provisioned, deletionProtection: no, account: 007000000000}
            prices: {millionReads: 0.25}
            budget: $500
            """);

    assertThat(workload.data("Order").count()).isEqualTo(5e6);
    assertThat(workload.data("Order").size()).isEqualTo(1024);
    assertThat(workload.data("Order").field("customerId"))
        .isEqualTo(new Workload.Spread(1e5, 0.02, null, null));
    assertThat(workload.calls("Order.get").peak()).isEqualTo(1);
    assertThat(workload.calls("Order.update").rate()).isEqualTo(10);
    assertThat(workload.calls("Order.update").changes()).containsExactly("status");
    assertThat(workload.roles().get(0).operations())
        .extracting(ApiOperation::name)
        .containsExactly("Order.get", "details");
    assertThat(workload.deployment())
        .isEqualTo(new Workload.Deployment(true, 0.7, true, false, "*", "007000000000"));
    assertThat(workload.prices().millionReads()).isEqualTo(0.25);
    assertThat(workload.prices().millionWrites()).isEqualTo(0.625);
    assertThat(workload.budget()).isEqualTo(500);
  }

  @Test
  void takesAByteOrderMarkAndWindowsLineEnds() {
    assertThat(read("\uFEFFtypes:\r\n  Tag:\r\n    count: 7\r\n").data("Tag").count()).isEqualTo(7);
  }

  @Test
  void takesAnEmptyFile() {
    assertThat(read("# nothing yet\n").types()).isEmpty();
  }

  @Test
  void mergesAnchoredEntries() {
    Workload workload =
        read("operations:\n  Tag.get: &a {rate: 2, peak: 9}\n  User.get: {<<: *a, rate: 3}\n");

    assertThat(workload.calls("User.get").rate()).isEqualTo(3);
    assertThat(workload.calls("User.get").peak()).isEqualTo(9);
  }

  @Test
  void readsSamplesByTheirFieldsTypesAndNotByYamlsGuesses() {
    Workload workload =
        read(
            """
            types:
              Line:
                samples:
                  - {orderId: no, number: 010, price: 1_000.50, gift: yes}
                  - {orderId: 007}
                  - {orderId: 1e3}
            """);

    assertThat(workload.data("Line").samples())
        .extracting(sample -> new Value.MapOf(sample.attributes()).display())
        .containsExactly(
            "{orderId: no, number: 10, price: 1000.5, gift: true}",
            "{orderId: 007}",
            "{orderId: 1e3}");
  }

  @Test
  void makesUpWhatANestedRecordLacks() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "tours", entities = Tour.class) interface Tours {}
            record Stop(String city, int nights, Set<String> sights, @Nullable String note) {}
            sealed interface Fare {}
            record Ticket(String currency, int price) implements Fare {}
            @Entity record Tour(@Id long id, List<Stop> stops, Map<String, Fare> fares) {}
            """);
    String workload =
        "types: {Tour: {samples: [{stops: [{nights: 2, sights: []}], fares: {a: {Ticket: {price: 9}}}}]}}";

    Map<String, Value> tour = table.under(workload).samples().get(0).item();

    assertThat(tour.get("stops").display()).isEqualTo("[{nights: 2, city: Toronto}]");
    assertThat(tour.get("fares").display())
        .isEqualTo("{a: {price: 9, _type: Ticket, currency: USD}}");
  }

  @Test
  void reportsEachMistakeWithItsLineAndASuggestion() {
    assertThat(
            Shop.TABLE.findings(
                """
                types:
                  Ordr: {}
                  Order:
                    cuont: 5
                    size: 1,5 KB
                operations:
                  Order.byCustomr: 1/s
                  Order.get: 1/s
                  Order.get: 2/s
                  Order.byCustomer: {consistent: true}
                """))
        .containsExactlyInAnyOrder(
            "w.yaml:2: [DL502] There is no type 'Ordr' under types. Did you mean 'Order'?",
            "w.yaml:4: [DL502] There is no key 'cuont' under types/Order. Did you mean 'count'?",
            "w.yaml:5: [DL503] types/Order/size must be a size such as 600, 600 B or 1.5 KB, but is '1,5 KB'.",
            "w.yaml:7: [DL502] There is no operation 'Order.byCustomr' under operations. Did you mean 'Order.byCustomer'?",
            "w.yaml:9: [DL504] 'Order.get' is given twice under operations, first on line 8. Keep one.",
            "w.yaml:10: [DL503] operations/Order.byCustomer/consistent must be false, as global indexes and aggregates always lag, but is 'true'.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          types: {Tag: {count: 1,000}}                         | write thousands as 1_000
          types: [Tag]                                         | must be a map
          just text                                            | The file must be a map
          budget: !!java.io.File [x]                           | Global tag is not allowed
          types: {Tag: {samples: [{code: a}, {code: a}]}}      | an earlier sample has the row Tag#a
          types: {Tag: {samples: [{code: null}]}}              | put the word null in quotes
          types: {Friend: {samples: [{one: 1, other: 99}]}}    | User#99 is not among the samples of User
          types: {User: {samples: [{home: {city: null}}]}}     | home/city must be a value
          types: {Order: {samples: [{status: OPN}]}}           | Did you mean 'OPEN'?
          types: {Order: {samples: [{placedAt: 1/2/2024}]}}    | such as 2026-03-01T09:00:00Z
          operations: {Tag.get: {rate: 5, peak: 1}}            | at least the average rate
          roles: {../x: [Tag.get]}                             | A role's name must be
          roles: {web: []}                                     | at least one operation
          deployment: {utilization: 95%}                       | from 20% to 90%
          budget: &a [*a]                                      | with its aliases expanded
          types: {Tag: {count: 5}                              | DL501
          """)
  void namesTheCause(String workload, String cause) {
    assertThat(Shop.TABLE.findings(workload)).singleElement().asString().contains(cause);
  }

  @Test
  void namesATab() {
    assertThat(Shop.TABLE.findings("types:\n\tTag: {}"))
        .singleElement()
        .asString()
        .startsWith("w.yaml:2: [DL501]")
        .contains("has a tab");
  }

  @Test
  void namesANoBreakSpace() {
    assertThat(Shop.TABLE.findings("types:\n  Tag:\n    count:\u00a05\n    size: 9"))
        .singleElement()
        .asString()
        .startsWith("w.yaml:3: [DL501]")
        .contains("no-break space");
  }

  @Test
  void limitsSizeNestingAndAliases() {
    StringBuilder doubling = new StringBuilder("- &a0 [x, x]\n");
    for (int i = 1; i <= 20; i++) {
      doubling.append("- &a%d [*a%d, *a%<d]\n".formatted(i, i - 1));
    }
    for (String text :
        List.of(
            "#".repeat(1_000_001),
            "[".repeat(5000) + "]".repeat(5000),
            "- &a [x]\n" + "- *a\n".repeat(51),
            doubling.toString())) {
      assertThat(Shop.TABLE.findings(text)).singleElement().asString().contains("[DL501]");
    }
  }

  @Test
  void theStarterFileIsValidAndPricesEveryPattern() {
    String starter = StarterWorkload.of(Shop.TABLE.model(), Shop.TABLE.plan());
    String uncommented = starter.replaceAll("# (?=size|fields|roles|budget|  \\w)", "");

    assertThat(read(starter).calls().keySet())
        .containsAll(Shop.TABLE.plan().accesses().stream().map(Access::name).toList());
    assertThat(read(uncommented).roles()).hasSize(1);
    assertThat(read(uncommented).data("Order").field("customerId").distinct()).isEqualTo(1000);
  }

  private static Workload read(String text) {
    return Shop.TABLE.under(text).workload();
  }
}
