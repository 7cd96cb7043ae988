package dev.dynaloom.tools.internal.importer;

import static dev.dynaloom.tools.internal.importer.Tables.imported;
import static dev.dynaloom.tools.internal.importer.Tables.model;
import static dev.dynaloom.tools.internal.importer.Tables.oneLine;
import static dev.dynaloom.tools.internal.importer.Tables.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compiling is dear, so the cases are tables of one model. */
class ImporterTest {
  private static final String KEYS = Tables.keys("PK", "SK");
  private static final String ODD_NAME = "\"*/ \\\\u000a \\n ${x} $L \\u2028 é\\\"\"";

  private static final Importer.Result RESULT =
      imported(
          model(
              raw(
                  "orders",
                  """
 "GlobalSecondaryIndexes": [{"IndexName": "ByDay", "KeyAttributes": {
    "PartitionKey": {"AttributeName": "Day", "AttributeType": "S"},
    "SortKey": {"AttributeName": "Total", "AttributeType": "N"}}}],
 "TableData": [
    {"PK": {"S": "USER#ada"}, "SK": {"S": "PROFILE"}, "type": {"S": "user"}},
    {"PK": {"S": "USER#ada"}, "SK": {"S": "ORDER#2024-05-01#7"}, "type": {"S": "order"},
     "Day": {"S": "2024-05-01"}, "Total": {"N": "9.50"}, "class": {"BOOL": true}},
    {"PK": {"S": "USER#ben"}, "SK": {"S": "ORDER#2024-05-02#8"}, "type": {"S": "order"},
     "Day": {"S": "2024-05-02"}, "Total": {"N": "3"}, "class": {"NULL": true}}]"""),
              raw(
                  "forms",
                  """
 "TableData": [
    {"PK": {"S": "a#1"}, "SK": {"S": "a#1"}, "m": {"M": {"x": {"N": "1"}}}, "v": {"S": "1"},
     "byYear": {"M": {"2020": {"N": "1"}}}, "gaps": {"L": [{"S": "a"}, {"NULL": true}]}},
    {"PK": {"S": "a#2"}, "SK": {"S": "a#2"}, "m": {"M": {"M": {"x": {"N": "2"}}}}, "v": {"L": []},
     "bs": {"BS": ["AA=="]}, "ns": {"NS": ["1", "2.5"]}},
    {"PK": {"S": "a#3"}, "SK": {"S": "a#3"}, "m": {"M": {"x": 3}}}]"""),
              raw(
                  "odd",
                  """
 "TableData": [{"PK": {"S": "{a}\\"#1"}, "SK": {"S": "x"}, %s: {"S": "y"}, "_mine": {"S": "z"},
    "hashCode": {"SS": ["a"]}, "9": {"B": "AA=="}, "type": {"S": "String"}}]"""
                      .formatted(ODD_NAME)),
              raw(
                  "narrow",
                  """
 "GlobalSecondaryIndexes": [{"IndexName": "Inverted", %s, "Projection": {"ProjectionType": "KEYS_ONLY"}}],
 "TableData": [{"PK": {"S": "U#1"}, "SK": {"S": "U#1"}, "type": {"S": "a"}, "uId": {"S": "1"}},
    {"PK": {"S": "U#2"}, "SK": {"S": "U#2"}, "type": {"S": "b"}}]"""
                      .formatted(Tables.keys("SK", "PK"))),
              raw(
                  "empty",
                  "\"NonKeyAttributes\": [{\"AttributeName\": \"tags\", \"AttributeType\": \"SS\"}]"),
              table(
                  "names",
                  """
 PK=CAR#1 SK=CAR#1 type=Car
 PK=CAR#1 SK=REPAIR#500 type=Repair Limit=500 Exists:BOOL=true
 PK=CAR#1 SK=MAP#7 type=RepairItemMapping
 PK=X#1 SK=A type=Notify
 PK=Y#1 SK=A type=HashCode
 PK=Z#1 SK=A type=CarAsyncStore"""),
              table(
                  "untyped",
                  """
 PK=USER#1 SK=PROFILE name=Ada
 PK=USER#1 SK=42 title=Notes
 PK=CONFIG SK=CONFIG theme=dark
 PK=C#1P#1 SK=A"""),
              table(
                  "faulty",
                  """
 PK=USER#1 SK=A type=user
 PK=USER#2 SK=A type=user
 PK=USER3 SK=A type=user
 PK=USER#4 SK=A
 PK=USER#5 SK=A type=user age:N=old
 PK=\033[2J type=user
 PK=STRAY SK=B
 """
                      + IntStream.range(10, 30)
                          .mapToObj(
                              i ->
                                  "PK=T#%d SK=A type=task due=d%d GSI1PK=DUE GSI1SK=d%d"
                                      .formatted(i, i, i == 29 ? 0 : i))
                          .collect(Collectors.joining("\n")))));

  @Test
  void infersTemplatesTypesAndPatternsFromRows() {
    assertThat(RESULT.files().get("p/orders/Order.java"))
        .endsWith(
            """
 @Entity(type = "order")
 @Keys(partition = "USER#{userId}", sort = "ORDER#{day}#{orderId}")
 @Keys(index = "ByDay", partition = "{day}", sort = "{total}")
 @AccessPattern(name = "byUserId", by = "userId", sortBy = {"day", "orderId"})
 @AccessPattern(name = "byDay", index = "ByDay", by = "day", sortBy = "total")
 public record Order(@Id @Attribute(keyOnly = true) String userId,
     @Id @Attribute(name = "Day") LocalDate day, @Id @Attribute(keyOnly = true) String orderId,
     @Attribute(name = "Total") BigDecimal total,
     @Attribute(name = "class") @Nullable Boolean classValue) {
 }
 """);
    assertThat(RESULT.guesses())
        .contains(
            "The attribute type names each row's type.",
            "Order has values in its keys alone, and their names are made up: userId, orderId.");
  }

  @Test
  void namesExactlyTheRowsThatFail() {
    assertThat(RESULT.rows()).isEqualTo(46);
    assertThat(RESULT.faults())
        .satisfiesExactly(
            fault ->
                assertThat(fault)
                    .startsWith(
                        "The row USER3 / A (DataModel[7].TableData[2]) cannot be read and written as User: "),
            fault ->
                assertThat(fault).contains("USER#4 / A", "type is absent and becomes \"user\""),
            fault -> assertThat(fault).contains("USER#5 / A", "holds 'old' as a value of type N"),
            fault -> assertThat(fault).contains("\\u001b[2J / ?", "has no value for the key SK"),
            fault -> assertThat(fault).contains("STRAY / B", "is of none of the types"),
            fault ->
                assertThat(fault).contains("T#29 / A", "GSI1SK is \"d0\" and becomes \"d29\""));
  }

  @Test
  void takesMapsTypedWrappedTwiceOrPlain() {
    assertThat(source("forms/FormsItemM")).contains("FormsItemM(@Nullable Long x)");
    assertThat(source("forms/FormsItem"))
        .contains("Map<String, Long> byYear", "Set<BigDecimal> ns");
    assertThat(RESULT.guesses())
        .anyMatch(guess -> guess.contains("'v', whose values differ in type"));
  }

  @Test
  void marksKeysThatCouldCollideAndKeepsFixedOnesFixed() {
    assertThat(source("untyped/UserProfile")).contains("sort = \"PROFILE\", overlapping = true");
    assertThat(source("untyped/User"))
        .contains("sort = \"{skValue}\", overlapping = true", "suppress = \"DL303\"");
    assertThat(source("untyped/ConfigId")).contains("enum ConfigId { CONFIG }");
    assertThat(source("untyped/Config")).doesNotContain("overlapping");
  }

  @Test
  void declaresNoPatternThatANarrowIndexCannotServe() {
    assertThat(source("narrow/A") + source("narrow/B")).doesNotContain("@AccessPattern");
    assertThat(RESULT.guesses())
        .anyMatch(guess -> guess.startsWith("A has no pattern on Inverted"))
        .anyMatch(guess -> guess.startsWith("The pattern B.by") && guess.contains("[DL315]"));
  }

  @Test
  void ourOwnExportImportsSoundly() {
    Importer.Result result =
        imported(
            ImportSource.workbench(
                "m.json", Compiled.of(Shop.SOURCE).exports(null).get("workbench.json")));

    assertThat(result.faults()).isEmpty();
    assertThat(result.files().get("p/User.java")).contains("\"User#{id}\"");
    assertThat(result.guesses()).anyMatch(guess -> guess.startsWith("Dynaloom made these rows"));
  }

  @Test
  void learnsFromARowThatTheSampleMissed() {
    String row = "{\"PK\": {\"S\": \"U#%d\"}, \"SK\": {\"S\": \"A\"}, \"size\": {\"N\": \"%s\"}}";
    ImportSource source =
        ImportSource.sample(
            Tables.PLAIN,
            IntStream.range(0, 6_000).mapToObj(i -> row.formatted(i, i == 5_001 ? "2.5" : "2")));
    assertThat(Tables.drafted(source)).contains("long size");

    Importer.Result result = imported(source);

    assertThat(result.files().get("p/ThingsItem.java")).contains("BigDecimal size");
    assertThat(result.faults()).isEmpty();
    assertThat(result.rows()).isEqualTo(6_000);
  }

  @Test
  void saysSoIfTheRowsCannotBeChecked() {
    Importer.Result result = Importer.run(model(table("things", "PK=A#1 SK=A")), "p", List.of());

    assertThat(result.files()).containsKey("p/ThingsItem.java");
    assertThat(result.faults())
        .singleElement()
        .asString()
        .startsWith("No row of things was checked");
  }

  private static String source(String name) {
    return oneLine(RESULT.files().get("p/" + name + ".java"));
  }

  private static String raw(String name, String body) {
    return "{\"TableName\": \"" + name + "\", " + KEYS + ", " + body + "}";
  }
}
