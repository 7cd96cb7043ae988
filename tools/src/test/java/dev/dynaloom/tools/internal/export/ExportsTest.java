package dev.dynaloom.tools.internal.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

class ExportsTest {
  private static final String PROVISIONED =
      """
      deployment: {billing: provisioned, utilization: 50%, pointInTimeRecovery: false}
      operations: {Order.create: {rate: 10/s, peak: 40/s}}
      """;
  private static final Compiled RESTRICTED =
      Compiled.of(
          """
          @Table(name = "ratings", entities = {Rating.class, Staff.class}) interface Ratings {}
          @Entity record Staff(@Id long id, String name) {}
          @Entity @AccessPattern(name = "byStaff", by = "staffId")
          record Rating(@Id long id, long staffId, @Restricted(to = "manager") String phone) {}
          """);

  @Test
  void cloudFormationIsOnDemandAndProtectedByDefault() {
    JsonObject resources = resources(null);

    assertThat(resources.keySet()).containsExactly("Table");
    assertThat(resources.toString())
        .contains(
            "\"BillingMode\":\"PAY_PER_REQUEST\"",
            "\"TimeToLiveSpecification\":{\"AttributeName\":\"_ttl\",\"Enabled\":true}",
            "\"StreamViewType\":\"NEW_AND_OLD_IMAGES\"",
            "\"PointInTimeRecoveryEnabled\":true",
            "\"DeletionProtectionEnabled\":true")
        .doesNotContain("ProvisionedThroughput");
  }

  @Test
  void cloudFormationScalesTheTableAndEachGlobalIndex() {
    JsonObject resources = resources(PROVISIONED);

    assertThat(resources.size()).isEqualTo(1 + 3 * 2 * 2);
    assertThat(resources.get("Table").toString())
        .contains("\"WriteCapacityUnits\":20", "\"PointInTimeRecoveryEnabled\":false");
    assertThat(resources.get("IndexGSI2WritesTarget").toString())
        .contains("table/${Table}/index/GSI2", "\"MinCapacity\":20,\"MaxCapacity\":160");
    assertThat(resources.get("IndexGSI2WritesPolicy").toString()).contains("\"TargetValue\":50");
  }

  @Test
  void terraformSaysTheSame() {
    assertThat(Shop.TABLE.exports(PROVISIONED).get("terraform.tf").replaceAll("\\s+", " "))
        .contains(
            "billing_mode = \"PROVISIONED\" hash_key = \"PK\" range_key = \"SK\" read_capacity = 1 write_capacity = 20",
            "key_schema { attribute_name = \"GSI2SK\" key_type = \"RANGE\" }",
            "ttl { attribute_name = \"_ttl\" enabled = true }",
            "stream_view_type = \"NEW_AND_OLD_IMAGES\"",
            "point_in_time_recovery { enabled = false }",
            "deletion_protection_enabled = true",
            "scalable_dimension = \"dynamodb:index:WriteCapacityUnits\" min_capacity = 20 max_capacity = 160");
  }

  @Test
  void aPolicyConfinesARoleToItsTypesPartitions() {
    assertThat(
            policy(
                "deployment: {region: eu-west-1, account: 123456789012}\nroles: {manager: [Staff.get]}"))
        .isEqualTo(
            JsonParser.parseString(
                """
                [{"Effect": "Allow", "Action": ["dynamodb:GetItem"],
                  "Resource": "arn:aws:dynamodb:eu-west-1:123456789012:table/ratings",
                  "Condition": {"ForAllValues:StringLike": {"dynamodb:LeadingKeys": ["Staff#*"]}}}]
                """));
  }

  @ParameterizedTest
  @CsvSource({"cn-north-1, aws-cn", "us-gov-west-1, aws-us-gov"})
  void anArnNamesThePartitionOfItsRegion(String region, String partition) {
    assertThat(
            policy("{deployment: {region: " + region + "}, roles: {manager: Staff.get}}")
                .toString())
        .contains("arn:" + partition + ":dynamodb:" + region);
  }

  @Test
  void aRoleGoesWithoutTheReadAfterARaceIfThatCouldShowARestrictedAttribute() {
    Map<String, String> files =
        Compiled.of(
                """
                @Table(name = "logins", entities = Login.class) interface Logins {}
                @Entity record Login(@Id long id, @Restricted(to = "guard") String ip, @Ttl Instant end) {}
                """)
            .exports("roles: {guard: Login.create, web: Login.create}");

    assertThat(files.get("iam-guard.json")).contains("PutItem", "GetItem");
    assertThat(files.get("iam-web.json")).contains("PutItem").doesNotContain("GetItem");
  }

  @Test
  void aRoleThatMayNotReadAnAttributeGetsAListOfTheOthers() {
    String clerk = policy("roles: {clerk: [Rating.byStaff, Rating.create]}").toString();

    assertThat(clerk)
        .contains("dynamodb:Attributes", "\"staffId\"", "SPECIFIC_ATTRIBUTES")
        .doesNotContain("phone", "dynamodb:ReturnValues");
    assertThat(policy("roles: {manager: [Rating.byStaff]}").toString()).doesNotContain("Condition");
  }

  @Test
  void norTheDigestOfAComputedOne() {
    Map<String, String> files =
        Compiled.of(
                """
                @Table(name = "scores", entities = Player.class) interface Scores {}
                @Entity @UpgradedBy(Up.class) record Player(@Id long id, @Restricted(to = "judge") int score) {}
                final class Up implements Converter<Up.Now, Up.Before> {
                  record Now(long id, int score) {} record Before(long id) {}
                  public Before toStored(Now now) { return new Before(now.id()); }
                  public Now fromStored(Before before) { return new Now(before.id(), 0); }
                }
                """)
            .exports("roles: {judge: Player.get, fan: Player.get}");

    assertThat(files.get("iam-fan.json")).contains("dynamodb:Attributes").doesNotContain("digest");
  }

  @Test
  void refusesARoleThatWouldReadARestrictedAttribute() {
    assertThat(
            RESTRICTED.findings(
                "roles:\n  manager: Rating.update\n  clerk: [Staff.update, Rating.update]"))
        .singleElement()
        .asString()
        .startsWith("w.yaml:3: [DL506] Role 'clerk' may not read phone, but Rating.update");
  }

  @Test
  void andOneWhoseOldKeysWouldHaveToTestIt() {
    String model =
        """
        @Table(name = "guests", entities = Guest.class) interface Guests {}
        @Entity @AccessPattern(name = "inRoom", by = "room"%s)
        record Guest(@Id long id, int room, @Restricted(to = "host") boolean vip) {}
        """;
    String narrowed = model.formatted(", when = \"vip = true\"");
    String lock = Compiled.of(model.formatted("")).plan().lock().text();
    String roles = "roles: {host: Guest.get, maid: Guest.inRoom}";

    assertThat(Compiled.of(narrowed).findings(roles)).isEmpty();
    assertThat(Compiled.of(narrowed, lock).findings(roles))
        .singleElement()
        .asString()
        .contains("[DL506] Role 'maid' may not read vip");
  }

  @Test
  void warnsOfAScanThatTestsIt() {
    Compiled guests =
        Compiled.of(
            """
            @Table(name = "guests", entities = Guest.class) interface Guests {}
            @Entity @AccessPattern(name = "vips", when = "vip = true", scan = true)
            @AccessPattern(name = "byVip", by = "vip", scan = true)
            @AccessPattern(name = "inRoom", by = "room", scan = true)
            record Guest(@Id long id, int room, @Restricted(to = "host") boolean vip) {}
            """);

    assertThat(guests.findings("roles: {host: Guest.vips, maid: Guest.inRoom}")).isEmpty();
    assertThat(guests.findings("roles: {host: Guest.get, maid: [Guest.vips, Guest.byVip]}"))
        .hasSize(2)
        .allMatch(finding -> finding.contains("[DL525] Role 'maid' may not read vip"));
  }

  @Test
  void warnsOfARestrictionToAnUnknownRole() {
    assertThat(RESTRICTED.findings("roles: {managr: Staff.get}"))
        .singleElement()
        .asString()
        .contains("[DL516]", "Did you mean 'managr'?");
  }

  private static JsonObject resources(String workload) {
    Object template = new Yaml().load(Shop.TABLE.exports(workload).get("cloudformation.yaml"));
    return new Gson().toJsonTree(template).getAsJsonObject().getAsJsonObject("Resources");
  }

  private static JsonElement policy(String workload) {
    return RESTRICTED.exports(workload).entrySet().stream()
        .filter(file -> file.getKey().startsWith("iam-"))
        .map(file -> JsonParser.parseString(file.getValue()).getAsJsonObject().get("Statement"))
        .findFirst()
        .orElseThrow();
  }
}
