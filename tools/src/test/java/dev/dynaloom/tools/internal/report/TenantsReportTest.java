package dev.dynaloom.tools.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.cost.Estimate;
import dev.dynaloom.tools.internal.cost.PartitionLoad;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TenantsReportTest {
  private static final Compiled TABLE =
      Compiled.of(
          """
          @Table(name = "work", entities = {Org.class, Issue.class, Note.class, Key.class, User.class, Plan.class},
              edges = Seat.class, stream = true) interface Work {}
          @Entity record Org(@TenantField String org, @TotalOf(value = Issue.class, via = "org") long issues) {}
          @Entity @AccessPattern(name = "ofProject", by = "project") @AccessPattern(name = "all", scan = true)
          record Issue(@TenantField @References(Org.class) String org, @Id long id, String project) {}
          @Entity @Aggregate(name = "perDay", by = "day") @AccessPattern(name = "fullest", of = "perDay", sortBy = "desc(count)")
          record Note(@TenantField String org, @Id long id, @References(Issue.class) long issue, int day,
              @Restricted(to = "staff") String text) {}
          @Entity @AccessPattern(name = "withScope", by = "scope", acrossTenants = true)
          record Key(@TenantField String company, @Id long id, @Unique(acrossTenants = true) String secret, String scope) {}
          @Entity record User(@Id long id, String name) {}
          @Entity @AccessPattern(name = "byTier", by = "tier") record Plan(@Id long id, int tier) {}
          @Edge(mirrored = true) record Seat(@From(User.class) long user, @TenantField @To(Org.class) String org,
              @Copy(via = "user") String name) {}
          """);
  private static final String WORKLOAD =
      """
      tenants: {count: 100, largest: 20%}
      types: {Issue: {count: 1M, size: 924, fields: {project: {distinct: 10}}}}
      operations: {Issue.ofProject: {rate: 1000/s, items: 1}, Issue.get: 1M/s, Org.get: 100/s}
      """;

  @Test
  void theLargestTenantLoadsTheKeysThatNameNoOneValue() {
    Map<String, Double> reads = new HashMap<>();
    new Estimate(TABLE.under(WORKLOAD))
        .partitions().stream()
            .filter(PartitionLoad::ofTenant)
            .forEach(load -> reads.put(load.key(), load.reads()));

    // Half a unit a call. A fifth of them go to ten projects, or to the tenant's one row.
    assertThat(reads.get("_tenant#{org}#Issue#ofProject#{project}"))
        .isCloseTo(500 * 0.2 / 10, within(1e-9));
    assertThat(reads.get("_tenant#{org}#Org")).isCloseTo(50 * 0.2, within(1e-9));
    // Its issues are no busier than those of others.
    assertThat(reads.get("_tenant#{org}#Issue#{id}")).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void theReportListsWhatCrosses() {
    Map<String, String> files = TABLE.reports(WORKLOAD);
    String section = Jsoup.parse(files.get("report.html")).select("#tenants").text();

    // A fifth of a million rows of 1 KB, in the table and in one index.
    assertThat(List.of(section, Markdown.render(files.get("report.md")).text()))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains(
                        "The largest tenant stores 391 MB",
                        "Scans the rows of all tenants: Issue.all")
                    .containsPattern("Reads tenants' rows[^:]*:[^:]*Key.withScope")
                    .containsPattern("Reads tenants' rows[^:]*:[^:]*User.withEdges")
                    .containsPattern("Writes a row[^:]*:[^:]*Key.create")
                    .containsPattern("Changes a shared value[^:]*:[^:]*User.update"));
    assertThat(section)
        .doesNotContain("Issue.ofProject", "Issue.create", "User.get", "Note.fullest", "Plan.");
    assertThat(
            JsonParser.parseString(files.get("report.json"))
                .getAsJsonObject()
                .get("tenants")
                .toString())
        .contains("Seat.from", "\"partition\":\"User#{user}\"");
  }

  @Test
  void samplesOfAllTypesShareTheirTenants() {
    assertThat(TABLE.under(null).samples())
        .filteredOn(row -> row.role().equals("main") && row.type().matches("Org|Issue|Note|Key"))
        .hasSize(4 * 3)
        .map(row -> row.item().get("PK").display().split("#", -1)[1])
        .satisfies(tenants -> assertThat(Set.copyOf(tenants)).hasSize(3));
  }

  @ParameterizedTest
  @CsvSource({
    "Seat.link, DL508", "Key.create, DL508", "User.create, DL508", "Key.getBySecret, DL508",
    "Key.withScope, DL508", "Issue.all, DL508", "Seat.from, DL508", "User.withEdges, DL508",
    "table.stream, DL508", "table.administer, DL508", "User.get, DL509"
  })
  void aTenantsRoleMayNotReachOtherTenants(String operation, String code) {
    assertThat(
            TABLE.findings("roles: {staff: {tenant: true, operations: %s}}".formatted(operation)))
        .singleElement()
        .asString()
        .contains(code, operation, "w.yaml:1");
  }

  @Test
  void aTenantsRoleIsBoundOnIndexesToo() {
    String policy =
        TABLE
            .exports(
                "roles: {staff: {tenant: true, operations: [Issue.create, Note.fullest, Plan.byTier]}}")
            .get("iam-staff.json");

    assertThat(JsonParser.parseString(policy).getAsJsonObject().getAsJsonArray("Statement"))
        .allMatch(
            statement ->
                statement.toString().contains("\"Null\":{\"dynamodb:LeadingKeys\":\"false\"}"));
    assertThat(policy)
        .contains("_tenant#${aws:PrincipalTag/tenant}#Org\"", "\"Plan#byTier#*", "/index/");
  }

  @Test
  void aRestrictedFieldDoesNotHideTheTenantsOtherTypes() {
    assertThat(TABLE.findings("roles: {staff: Note.get, guest: Issue.get}")).isEmpty();
  }

  @Test
  void handMadeKeysBeginWithTheTag() {
    Compiled table =
        Compiled.of(
            """
            @Table(name = "old", entities = Order.class) interface Old {}
            @Entity @Keys(partition = "{org}#ORDER#{id}", sort = "ORDER") record Order(@TenantField String org, @Id long id) {}
            """);

    assertThat(
            table.exports("roles: {one: {tenant: yes, operations: Order.get}}").get("iam-one.json"))
        .contains("\"${aws:PrincipalTag/tenant}#ORDER#*\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tenants: {count: 0}                  | at least 1
          tenants: {count: 10, largest: 1%}    | an average tenant's share
          tenants: {largest: 200%}             | a share above 0%
          tenants: {tag: "a}*"}                | the key of an IAM tag
          tenants: {biggest: 1%}               | no key 'biggest'
          roles: {staff: {tenant: true}}       | at least one operation
          roles: {staff: {tenant: acme, operations: Issue.get}} | true or false
          """)
  void namesAMistake(String workload, String message) {
    assertThat(TABLE.findings(workload)).singleElement().asString().contains(message);
  }

  @Test
  void aTableWithoutTenantsHasNoneToDescribe() {
    assertThat(
            Shop.TABLE.findings(
                "{tenants: {count: 5}, roles: {one: {tenant: true, operations: User.get}}}"))
        .hasSize(2)
        .allMatch(finding -> finding.contains("no type has a @TenantField"));
  }
}
