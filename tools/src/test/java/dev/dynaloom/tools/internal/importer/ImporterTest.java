package dev.dynaloom.tools.internal.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.PatternLayout;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.internal.rows.OwnedRows;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.design.Shop;
import dev.dynaloom.tools.internal.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImporterTest {
  private static final String KEYS =
      """
      "KeyAttributes": {"PartitionKey": {"AttributeName": "PK", "AttributeType": "S"},
                        "SortKey": {"AttributeName": "SK", "AttributeType": "S"}}""";

  @TempDir Path classes;

  @ParameterizedTest
  @CsvSource({
    "online-shop.json, 9, 2",
    "online-shop.facets.json, 9, 2",
    "device-state-log.json, 1, 2",
    "social-network.json, 8, 0"
  })
  void publishedModelsImportAndCompile(String name, int types, int indexes) throws IOException {
    Path file = Path.of(System.getProperty("dynaloom.checkout"), "../shared/models", name);
    assumeTrue(Files.exists(file), "The published models are not in ../shared/models");

    Layout layout = compile(Files.readString(file)).plan().layout();

    assertThat(layout.types()).hasSize(types);
    assertThat(layout.indexes()).hasSize(indexes);
    assertThat(
            layout.patterns().stream()
                .map(PatternLayout::index)
                .filter(Objects::nonNull)
                .distinct())
        .hasSize(indexes);
    assertReproducesTheKeys(layout, Files.readString(file));
  }

  @ParameterizedTest
  @ValueSource(chars = {'#', '-'})
  void ourOwnExportImportsAndCompiles(char separator) {
    String source = Shop.SOURCE.replace("stream = true", "separator = '" + separator + "'");

    Layout layout =
        compile(Compiled.of(source).exports(null).get("workbench.json")).plan().layout();

    assertThat(layout.types())
        .extracting(TypeLayout::name)
        .containsExactly("Friend", "Line", "Order", "Session", "Tag", "Tagging", "User", "Visit");
    assertThat(layout.type("User").main().key().partition().get(0).display())
        .isEqualTo("User" + separator + "{id}");
  }

  @Test
  void infersTemplatesTypesAndPatternsFromRows() {
    String model =
        table(
            """
            "GlobalSecondaryIndexes": [{"IndexName": "ByDay", "KeyAttributes": {
              "PartitionKey": {"AttributeName": "Day", "AttributeType": "S"},
              "SortKey": {"AttributeName": "Total", "AttributeType": "N"}}}],
            "TableData": [
              {"PK": {"S": "USER#ada"}, "SK": {"S": "PROFILE"}, "type": {"S": "user"}},
              {"PK": {"S": "USER#ada"}, "SK": {"S": "ORDER#2024-05-01#7"}, "type": {"S": "order"},
               "Day": {"S": "2024-05-01"}, "Total": {"N": "9.5"}, "class": {"BOOL": true}},
              {"PK": {"S": "USER#ben"}, "SK": {"S": "ORDER#2024-05-02#8"}, "type": {"S": "order"},
               "Day": {"S": "2024-05-02"}, "Total": {"N": "3"}, "class": {"NULL": true}}]
            """);

    Importer.Result result = Importer.run("m.json", model, "com.example");

    assertThat(result.files().get("com/example/Order.java"))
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
    assertThat(result.guesses())
        .contains(
            "The attribute type names each row's type.",
            "Order has values in its keys alone, and their names are made up: userId, orderId.");
    assertReproducesTheKeys(compile(model).plan().layout(), model);
  }

  @Test
  void takesMapsTypedWrappedTwiceOrPlain() {
    String model =
        table(
            """
            "TableData": [
              {"PK": {"S": "a#1"}, "SK": {"S": "a#1"}, "m": {"M": {"x": {"N": "1"}}}, "v": {"S": "1"}},
              {"PK": {"S": "a#2"}, "SK": {"S": "a#2"}, "m": {"M": {"M": {"x": {"N": "2"}}}}, "v": {"L": []}},
              {"PK": {"S": "a#3"}, "SK": {"S": "a#3"}, "m": {"M": {"x": 3}}}]
            """);

    Importer.Result result = Importer.run("m.json", model, "p");

    assertThat(result.files().get("p/ThingsItemM.java")).contains("ThingsItemM(@Nullable Long x)");
    assertThat(result.guesses())
        .anyMatch(guess -> guess.contains("'v', whose values differ in type"));
    compile(model);
  }

  @Test
  void avoidsTheNamesOfGeneratedMethods() {
    String model =
        table(
            """
            "TableData": [
              {"PK": {"S": "CAR#1"}, "SK": {"S": "REPAIR#500"}, "type": {"S": "Repair"},
               "Limit": {"S": "500"}, "Exists": {"BOOL": true}},
              {"PK": {"S": "CAR#1"}, "SK": {"S": "MAP#7"}, "type": {"S": "RepairItemMapping"},
               "Sort key": {"S": "7"}}]
            """);

    assertReproducesTheKeys(compile(model).plan().layout(), model);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Notify", "HashCode", "CarAsyncStore"})
  void avoidsEveryNameThatTheGeneratorReserves(String type) {
    String model =
        table(
            """
            "TableData": [{"PK": {"S": "CAR#1"}, "SK": {"S": "CAR#1"}, "type": {"S": "Car"}},
                          {"PK": {"S": "X#1"}, "SK": {"S": "X#1"}, "type": {"S": "%s"}}]
            """
                .formatted(type));

    assertReproducesTheKeys(compile(model).plan().layout(), model);
  }

  @Test
  void keepsTheKeysOfASparseIndexWhoseValuesAreNowhereElse() {
    String model =
        table(
            """
            "GlobalSecondaryIndexes": [{"IndexName": "Due", "KeyAttributes": {
              "PartitionKey": {"AttributeName": "GSI1PK", "AttributeType": "S"},
              "SortKey": {"AttributeName": "GSI1SK", "AttributeType": "S"}}}],
            "TableData": [
              {"PK": {"S": "TASK#1"}, "SK": {"S": "TASK#1"}, "GSI1PK": {"S": "TEAM#7"},
               "GSI1SK": {"S": "DUE#2024-05-01"}},
              {"PK": {"S": "TASK#2"}, "SK": {"S": "TASK#2"}}]
            """);

    Layout layout = compile(model).plan().layout();

    assertThat(layout.patterns()).extracting(PatternLayout::index).contains("Due");
    assertReproducesTheKeys(layout, model);
  }

  @Test
  void declaresNoPatternOnAnIndexThatLacksTheIdsOwnAttribute() {
    String model =
        table(
            """
            "GlobalSecondaryIndexes": [{"IndexName": "Inverted", "KeyAttributes": {
              "PartitionKey": {"AttributeName": "SK", "AttributeType": "S"},
              "SortKey": {"AttributeName": "PK", "AttributeType": "S"}},
              "Projection": {"ProjectionType": "KEYS_ONLY"}}],
            "TableData": [{"PK": {"S": "USER#1"}, "SK": {"S": "USER#1"}, "userId": {"S": "1"}}]
            """);

    assertThat(compile(model).plan().layout().patterns()).isEmpty();
    assertThat(Importer.run("m.json", model, "p").guesses())
        .anyMatch(guess -> guess.contains("no pattern on Inverted"));
  }

  @Test
  void findsAHyphenAsSeparatorBesideFixedSortKeys() {
    String model =
        table(
            """
            "TableData": [{"PK": {"S": "USER-1"}, "SK": {"S": "METADATA"}, "type": {"S": "User"}},
                          {"PK": {"S": "TEAM-1"}, "SK": {"S": "METADATA"}, "type": {"S": "Team"}}]
            """);

    assertThat(compile(model).plan().layout().types())
        .extracting(TypeLayout::name)
        .containsExactly("Team", "User");
  }

  @Test
  void oddNamesStayText() {
    String odd = "\"*/ \\\\u000a \\n ${x} $L \\u2028 é\\\"\"";
    String model =
        table(
            """
            "TableData": [{"PK": {"S": "{a}\\"#1"}, "SK": {"S": "x"}, %s: {"S": "y"}, "_mine": {"S": "z"},
              "hashCode": {"SS": ["a"]}, "9": {"B": "AA=="}, "type": {"S": "String"}}]
            """
                .formatted(odd));

    Layout layout = compile(model).plan().layout();

    assertThat(layout.types().get(0).attributes())
        .contains(JsonParser.parseString(odd).getAsString());
    assertReproducesTheKeys(layout, model);
  }

  @Test
  void importsSeveralTablesWithoutRows() {
    String model =
        """
        {"DataModel": [
          {"TableName": "Things", %s, "NonKeyAttributes": [{"AttributeName": "tags", "AttributeType": "SS"}]},
          {"TableName": "scores", "KeyAttributes": {"PartitionKey": {"AttributeName": "id", "AttributeType": "N"}}}]}
        """
            .formatted(KEYS);

    Map<String, String> files = Importer.run("m.json", model, "p").files();

    assertThat(files).containsKeys("p/things/ThingsItem.java", "p/scores/Scores.java");
    assertThat(Compiled.toClasses(files, classes)).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                     | [DL520] The model is not valid JSON: the file is empty
          {"DataModel": [}                       | at line 1 column 16
          {"DataModel": []} x                    | [DL520]
          []                                     | it should be an object
          {"Resources": {}}                      | DataModel is missing
          {"DataModel": [{"TableName": "a b"}]}  | DataModel[0].TableName is 'a b'
          {"DataModel": [{"TableName": "abc"}]}  | DataModel[0].KeyAttributes.PartitionKey is missing
          """)
  void namesWhatItCannotRead(String json, String cause) {
    assertThatThrownBy(() -> Importer.run("m.json", json, "p"))
        .isInstanceOf(BuildFailure.class)
        .hasMessageStartingWith("m.json: ")
        .hasMessageContaining(cause);
  }

  @Test
  void namesARowWithoutItsKeyAndABadPackage() {
    String model = table("\"TableData\": [{\"PK\": {\"S\": \"a\"}}]");

    assertThatThrownBy(() -> Importer.run("m.json", model, "p"))
        .hasMessageContaining("DataModel[0].TableData[0] has no value for the key SK");
    assertThatThrownBy(() -> Importer.run("m.json", model, "../p")).hasMessageContaining("[DL522]");
  }

  /** Each source row is of a known kind, and the imported templates give it the keys it has. */
  private static void assertReproducesTheKeys(Layout layout, String json) {
    StoredRows<Value> stored = new StoredRows<>(layout, Value.FORM);
    for (SourceTable.SourceRow row : WorkbenchReader.read("m.json", json).get(0).rows()) {
      StoredRows.Kind kind = stored.kindOf(row.item());
      assertThat(kind).as("%s", row).isNotNull();
      Map<String, Value> value = stored.withKeyOnly(kind, row.item());
      assertThat(new OwnedRows<>(layout, kind.type(), Value.FORM).of(value, "rev").get(0).item())
          .containsAllEntriesOf(row.item());
    }
  }

  private Compiled compile(String json) {
    return Compiled.toClasses(Importer.run("m.json", json, "p").files(), classes).get(0);
  }

  private static String table(String body) {
    return "{\"DataModel\": [{\"TableName\": \"Things\", " + KEYS + ", " + body + "}]}";
  }
}
