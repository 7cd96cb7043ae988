package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.tools.internal.value.JsonText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Small Workbench models, written a row to a line as {@code PK=USER#1 SK=A age:N=3}. */
final class Tables {
  static final TableDescription PLAIN = TableDescription.of("Things", "PK,SK", List.of());
  private static final String GSI =
      ", \"GlobalSecondaryIndexes\": [{\"IndexName\": \"GSI1\", " + keys("GSI1PK", "GSI1SK") + "}]";

  private Tables() {}

  /** It has the index GSI1 if a row is in it. */
  static String table(String name, String rows) {
    return "{\"TableName\": \"%s\", %s%s, \"TableData\": [%s]}"
        .formatted(
            name,
            keys("PK", "SK"),
            rows.contains("GSI1PK") ? GSI : "",
            rows.lines().map(Tables::item).collect(Collectors.joining(", ")));
  }

  static String keys(String partition, String sort) {
    return "\"KeyAttributes\": {\"PartitionKey\": {\"AttributeName\": \"%s\", \"AttributeType\": \"S\"}, \"SortKey\": {\"AttributeName\": \"%s\", \"AttributeType\": \"S\"}}"
        .formatted(partition, sort);
  }

  static String item(String row) {
    Map<String, Object> item = new LinkedHashMap<>();
    for (String cell : row.strip().split(" +", -1)) {
      String[] nameAndValue = cell.split("=", 2);
      String[] nameAndType = (nameAndValue[0] + ":S").split(":", -1);
      item.put(nameAndType[0], Map.of(nameAndType[1], nameAndValue[1]));
    }
    return JsonText.compact(item);
  }

  static ImportSource model(String... tables) {
    return ImportSource.workbench("m.json", "{\"DataModel\": [" + String.join(", ", tables) + "]}");
  }

  static Importer.Result imported(ImportSource source) {
    return Importer.run(source, "p", Importer.ownClassPath());
  }

  /** The first draft, which takes no compiler: its sources and then its guesses, on one line. */
  static String drafted(String rows) {
    return drafted(model(table("Things", rows)));
  }

  static String drafted(ImportSource source) {
    TableDraft draft = new TableDraft(SampledTable.of(source.tables().get(0)), "p");
    return oneLine(draft.sources().values() + " " + draft.guesses());
  }

  static String oneLine(String text) {
    return text.replaceAll("\\s+", " ");
  }
}
