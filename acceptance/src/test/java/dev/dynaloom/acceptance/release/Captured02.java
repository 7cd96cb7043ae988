// A fixture of release 0.2.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.faults.Faults;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;

/** The files of release 0.2.0, and today's output to compare with them. */
final class Captured02 {
  static final Path FOLDER = Rows.FOLDER.resolveSibling("0.2.0");
  private static final Path WRITTEN = Path.of("target/release/0.2.0");

  /** Random tokens, and the names and times of the engine's stream. Only their types count. */
  private static final String UNREPEATABLE = "_rev|_copy.*|_stream|_sequence|_shards|_caughtUp";

  /** Release 0.1.0 stored no NULL, so one passes through {@link Rows} as this. */
  private static final AttributeValue STAND_IN = AttributeValue.fromS("a NULL");

  private static final String STAND_IN_JSON = "{\"S\":\"a NULL\"}";
  private static final String NULL_JSON = "{\"NULL\":true}";

  private Captured02() {}

  static List<Map<String, AttributeValue>> rows(String name) throws IOException {
    Path copy = Files.createTempFile("rows", ".jsonl");
    try {
      Files.writeString(
          copy,
          Files.readString(FOLDER.resolve(name + ".jsonl")).replace(NULL_JSON, STAND_IN_JSON));
      return Rows.captured(copy.toString().replaceFirst("\\.jsonl$", "")).stream()
          .map(
              row ->
                  replace(
                      row,
                      (unused, value) ->
                          value.equals(STAND_IN) ? AttributeValue.fromNul(true) : value))
          .toList();
    } finally {
      Files.delete(copy);
    }
  }

  /** Leaves in the table the captured rows alone. */
  static void restore(Sandbox sandbox, String name) throws IOException {
    Rows.deleteAll(sandbox);
    rows(name).forEach(row -> Rows.put(sandbox, row));
  }

  static Map<String, String> cursors(String name) throws IOException {
    return Rows.cursors("../0.2.0/" + name);
  }

  static void assertSameRows(Sandbox sandbox, String name) throws IOException {
    keepRows(sandbox.rows(), name);
    assertThat(repeatable(sandbox.rows()))
        .containsExactlyInAnyOrderElementsOf(repeatable(rows(name)));
  }

  /** Compares the saved places, but for the segment and the row, which are up to the engine. */
  static void assertSamePlaces(Sandbox sandbox, String name) throws IOException {
    keepRows(sandbox.rows().stream().filter(Captured02::isPlace).toList(), name);
    assertThat(anywhere(sandbox.rows())).isEqualTo(anywhere(rows(name)));
  }

  /** Leaves today's rows to compare by eye. */
  static void keepRows(List<Map<String, AttributeValue>> rows, String name) throws IOException {
    keep(name + ".jsonl", rows.stream().map(Captured02::line));
  }

  static void keepCursors(Map<String, String> cursors, String name) throws IOException {
    keep(
        name + ".properties",
        cursors.entrySet().stream().map(cursor -> cursor.getKey() + "=" + cursor.getValue()));
  }

  /** Makes each scan read one row, and dies at the first that would go on from a row. */
  static DynamoDbClient dyingAfterOneRow(Sandbox sandbox) {
    return sandbox.client(
        Faults.chain(
            Faults.crashingAt(
                request -> request instanceof ScanRequest scan && scan.hasExclusiveStartKey()),
            (request, engine) ->
                engine.apply(
                    request instanceof ScanRequest scan
                        ? scan.toBuilder().limit(1).build()
                        : request)));
  }

  /** The work must scan from the key that was saved for the job whose places begin so. */
  static void assertGoesOn(Sandbox sandbox, String prefix, Runnable work) {
    List<Map<String, AttributeValue>> places =
        sandbox.rows().stream()
            .filter(
                row ->
                    row.containsKey("_after")
                        && row.get("PK").s().matches("_migration#" + prefix + ".*"))
            .map(row -> row.get("_after").l())
            .map(after -> Map.of("PK", after.get(0), "SK", after.get(1)))
            .toList();
    assertThat(places).isNotEmpty();
    sandbox.forgetRequests();

    work.run();

    assertThat(sandbox.requests(ScanRequest.class))
        .extracting(ScanRequest::exclusiveStartKey)
        .containsAll(places);
  }

  private static boolean isPlace(Map<String, AttributeValue> row) {
    return row.get("_type").s().equals("_migration");
  }

  private static Set<String> anywhere(List<Map<String, AttributeValue>> rows) {
    Set<String> places = new HashSet<>();
    for (Map<String, AttributeValue> row : rows) {
      if (isPlace(row)) {
        Map<String, AttributeValue> place = new HashMap<>(row);
        place.remove("_after");
        place.put("PK", AttributeValue.fromS(row.get("PK").s().replaceFirst("[0-9]+/4$", "")));
        places.add(line(place));
      }
    }
    return places;
  }

  private static void keep(String file, Stream<String> lines) throws IOException {
    Files.write(Files.createDirectories(WRITTEN).resolve(file), lines.sorted().toList());
  }

  private static List<String> repeatable(List<Map<String, AttributeValue>> rows) {
    return rows.stream()
        .map(
            row ->
                replace(
                    row,
                    (name, value) ->
                        name.matches(UNREPEATABLE)
                            ? AttributeValue.fromS("any " + value.type())
                            : value))
        .map(Captured02::line)
        .toList();
  }

  private static String line(Map<String, AttributeValue> row) {
    return Rows.line(
            replace(
                row, (unused, value) -> value.type() == AttributeValue.Type.NUL ? STAND_IN : value))
        .replace(STAND_IN_JSON, NULL_JSON);
  }

  /** Applies the rule at every depth. It gets each value with the name of the nearest entry. */
  private static Map<String, AttributeValue> replace(
      Map<String, AttributeValue> item, BiFunction<String, AttributeValue, AttributeValue> rule) {
    Map<String, AttributeValue> replaced = new HashMap<>(item);
    replaced.replaceAll((name, value) -> replaceIn(name, value, rule));
    return replaced;
  }

  private static AttributeValue replaceIn(
      String name, AttributeValue value, BiFunction<String, AttributeValue, AttributeValue> rule) {
    AttributeValue outer = rule.apply(name, value);
    if (outer.hasL()) {
      return AttributeValue.fromL(
          outer.l().stream().map(element -> replaceIn(name, element, rule)).toList());
    }
    return outer.hasM() ? AttributeValue.fromM(replace(outer.m(), rule)) : outer;
  }
}
