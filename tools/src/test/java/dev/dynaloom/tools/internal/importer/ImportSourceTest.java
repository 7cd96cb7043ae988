package dev.dynaloom.tools.internal.importer;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.build.BuildFailure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportSourceTest {
  private static final String ADA = "{\"Item\": " + Tables.item("PK=USER#ada SK=A") + "}";
  private static final String BEN = ADA.replace("ada", "ben");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
 ``                                     | [DL520] This is not valid JSON: the file is empty
 {"DataModel": [}                       | this '}' would close a '[' (line 1, column 16)
 {"DataModel": [],}                     | a comma stands before the closing '}' (line 1, column 17)
 {"a": 1 "b": 2}                        | a comma is missing
 {"a" 1}                                | a colon is missing
 {"a": }                                | a value is missing
 {a: 1}                                 | a name needs double quotes
 {'a': 1}                               | straight double quotes
 {"a": True}                            | True is no number
 {"a": "C:\\\\dir\\x"}                    | a backslash in a string must be doubled (line 1, column 15)
 {"a": 1 // one                         | JSON has no comments
 {"a": [1                               | ends before this '[' is closed
 {"a": "b                               | ends inside this string
 <!DOCTYPE html>                        | HTML
 {"DataModel": []} {}                   | more text follows
 []                                     | [DL521] This is not a NoSQL Workbench model that can be imported: it should be an object
 {"Resources": {}}                      | DataModel is missing
 {"DataModel": [{"TableName": "a b"}]}  | DataModel[0].TableName is 'a b'
 {"DataModel": [{"TableName": "abc"}]}  | DataModel[0].KeyAttributes.PartitionKey is missing
 """)
  void namesTheCauseOfABadModel(String json, String cause) {
    assertThatThrownBy(() -> ImportSource.workbench("m.json", json))
        .isInstanceOf(BuildFailure.class)
        .hasMessageStartingWith("m.json:")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesABadPackageAndKeysThatNoRowHas() {
    ImportSource source = ImportSource.sample(Tables.PLAIN, Stream.of(Tables.item("id=1")));

    assertThatThrownBy(() -> Importer.run(source, "../p", List.of()))
        .hasMessageContaining("[DL522]");
    assertThatThrownBy(() -> Importer.run(source, "p", List.of()))
        .hasMessageContainingAll("no row fits the table's keys", "no value for the key PK");
  }

  @Test
  void readsAnExportsFolderAsItIsDownloaded() throws IOException {
    Path data = Files.createDirectories(folder.resolve("AWSDynamoDB/01/data"));
    Files.write(data.resolve("a.json.gz"), gzipped(ADA + "\n" + BEN + "\n"));
    Files.write(data.resolve("empty.json.gz"), gzipped(""));
    Files.writeString(data.resolveSibling("manifest-summary.json"), "{}");
    Files.writeString(folder.resolve("table.json"), "{}");

    assertThat(rowsIn(folder))
        .containsExactly("USER#ada / A at a.json.gz:1", "USER#ben / A at a.json.gz:2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void readsAFileAsPeopleSaveIt(String end) throws IOException {
    String text = ADA + end + " " + end + BEN;

    for (byte[] bytes : List.of(("\uFEFF" + text).getBytes(UTF_8), text.getBytes(UTF_16))) {
      assertThat(rowsIn(Files.write(folder.resolve("rows"), bytes)))
          .containsExactly("USER#ada / A at rows:1", "USER#ben / A at rows:3");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
 {"Item": {"PK": "a"}}          | Item.PK should be a typed value
 {"Item": {"PK": {"S": "a"},}}  | a comma stands before the closing '}' (line 2, column 27)
 {"Keys": {}, "NewImage": {}}   | incremental export
 {"PK": {"S": "a"}}             | Item is missing
 $ion_1_0 {Item:{}}             | Amazon Ion
 {                              | on each line
 """)
  void namesTheLineAndTheCauseOfABadRow(String line, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("rows.json"), ADA + "\n" + line);

    assertThatThrownBy(() -> rowsIn(file))
        .isInstanceOf(BuildFailure.class)
        .hasMessageContainingAll("rows.json:2: ", cause);
  }

  @Test
  void refusesWhatIsMissingOrCutShort() throws IOException {
    assertThatThrownBy(() -> rowsIn(folder))
        .hasMessageContaining("holds no .json or .json.gz file");
    assertThatThrownBy(() -> rowsIn(folder.resolve("none"))).hasMessageContaining("does not exist");
    Path cut = Files.write(folder.resolve("a.json.gz"), Arrays.copyOf(gzipped(ADA), 30));
    assertThatThrownBy(() -> rowsIn(cut)).hasMessageContaining("cut short");
  }

  @Test
  void importsADescribedTableWithLocalIndexesAndKeysOfEveryType() {
    TableDescription table =
        TableDescription.parse(
            "table.json",
            """
 {"Table": {"TableName": "scores",
   "AttributeDefinitions": [{"AttributeName": "game", "AttributeType": "B"},
     {"AttributeName": "round", "AttributeType": "N"}, {"AttributeName": "player", "AttributeType": "S"}],
   "KeySchema": [{"AttributeName": "game", "KeyType": "HASH"}, {"AttributeName": "round", "KeyType": "RANGE"}],
   "LocalSecondaryIndexes": [{"IndexName": "ByPlayer", "Projection": {"ProjectionType": "ALL"},
     "KeySchema": [{"AttributeName": "game", "KeyType": "HASH"}, {"AttributeName": "player", "KeyType": "RANGE"}]}]}}""");

    Importer.Result result =
        Tables.imported(
            ImportSource.sample(
                table,
                Stream.of(
                    Tables.item("game:B=AQI= round:N=1 player=ada"),
                    Tables.item("game:B=AQI= round:N=2"))));

    assertThat(result.faults()).isEmpty();
    assertThat(result.rows()).isEqualTo(2);
    assertThat(Tables.oneLine(result.files().values().toString()))
        .contains(
            "local = true",
            "@Id byte[] game, @Id long round",
            "index = \"ByPlayer\", by = \"game\"");
  }

  @Test
  void takesKeysFromOptions() {
    TableDescription table = TableDescription.of("things", "id:N", List.of("GSI1=a, b"));

    assertThat(table.primary().keys()).containsExactly(new TypedAttribute("id", AttributeType.N));
    assertThat(table.indexes()).containsExactly(IndexLayout.global("GSI1", "a", "b"));
    assertThatThrownBy(() -> TableDescription.of("things", "a,b,c", List.of()))
        .hasMessageContaining("[DL524]");
    assertThatThrownBy(() -> TableDescription.of("things", "a", List.of("GSI1")))
        .hasMessageContaining("NAME=PARTITION_KEY");
  }

  private static List<String> rowsIn(Path path) {
    List<String> rows = new ArrayList<>();
    ImportSource.export(path, Tables.PLAIN)
        .tables()
        .get(0)
        .rows()
        .forEach(row -> rows.add(row + " at " + row.place()));
    return rows;
  }

  private static byte[] gzipped(String text) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
