// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.acceptance.release.after.CrewTable;
import dev.dynaloom.runtime.QueryResults;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Today's code writes what the release wrote, so that both can share a table during a deploy. */
@EngineTest
class SameRowsTest {
  /** Random tokens, and the names and times of the engine's stream. Only their types count. */
  private static final Set<String> UNREPEATABLE =
      Set.of(
          "_rev",
          "_copy",
          "_copyFrom",
          "_copyTo",
          "_fence",
          "_stream",
          "_sequence",
          "_shards",
          "_caughtUp");

  private static final Path WRITTEN = Path.of("target/release");

  @Test
  void withDerivedKeys(Sandbox sandbox) throws IOException {
    Story.festival(sandbox);
    FestivalTable db = FestivalTable.on(sandbox.client(), options(sandbox.name()));
    List<String> cursors = new ArrayList<>();
    new TreeMap<>(Story.pagings(db)).forEach((name, query) -> cursors.add(cursor(name, query, 1)));
    cursors.add(cursor("scan", db.order().all(), 1));
    keep("cursors.properties", cursors);

    assertSameRows(sandbox.rows(), "festival");
  }

  @Test
  void duringAMigration(Sandbox sandbox) throws IOException {
    Story.migrating(sandbox);
    assertSameRows(sandbox.rows(), "migrating");
  }

  @Test
  void duringARepair(Sandbox sandbox) throws IOException {
    Story.recounting(sandbox);
    assertSameRows(sandbox.rows(), "recounting");
  }

  @Test
  void betweenTwoRevisions(Sandbox sandbox) throws IOException {
    CrewStory.deploy(sandbox);
    QueryResults<?> shifts = CrewTable.on(sandbox.client(), sandbox.name()).shift().longest();
    keep(
        "crew-cursors.properties",
        List.of(cursor("after1", shifts, 1), cursor("after2", shifts, 2)));
    List<Map<String, AttributeValue>> deployed = sandbox.rows();
    CrewStory.interruptMigration(sandbox);
    keepRows("crew-interrupted", sandbox.rows());

    assertSameRows(deployed, "crew");
  }

  @Test
  void withHandMadeKeys(Sandbox sandbox) throws IOException {
    Story.till(sandbox);
    assertSameRows(sandbox.rows(), "till");
  }

  @Test
  void withANumericKey(Sandbox sandbox) throws IOException {
    Story.scores(sandbox);
    assertSameRows(sandbox.rows(), "scores");
  }

  private static String cursor(String name, QueryResults<?> query, int after) {
    return name + "=" + query.page(after, null).cursor().orElseThrow();
  }

  private static void assertSameRows(List<Map<String, AttributeValue>> rows, String name)
      throws IOException {
    keepRows(name, rows);
    assertThat(repeatable(rows))
        .containsExactlyInAnyOrderElementsOf(repeatable(Rows.captured(name)));
  }

  private static void keepRows(String name, List<Map<String, AttributeValue>> rows)
      throws IOException {
    keep(name + ".jsonl", rows.stream().map(Rows::line).sorted().toList());
  }

  /** Leaves today's output to compare by eye, and to capture for a later release. */
  private static void keep(String file, List<String> lines) throws IOException {
    Files.write(Files.createDirectories(WRITTEN).resolve(file), lines);
  }

  private static List<String> repeatable(List<Map<String, AttributeValue>> rows) {
    List<String> lines = new ArrayList<>();
    for (Map<String, AttributeValue> row : rows) {
      Map<String, AttributeValue> masked = new HashMap<>(row);
      masked.replaceAll(
          (name, value) ->
              UNREPEATABLE.contains(name) ? AttributeValue.fromS("any " + value.type()) : value);
      lines.add(Rows.line(masked));
    }
    return lines;
  }
}
