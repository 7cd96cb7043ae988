// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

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
          "_rev", "_copy", "_copyFrom", "_copyTo", "_stream", "_sequence", "_shards", "_caughtUp");

  private static final Path WRITTEN = Path.of("target/release");

  @Test
  void withDerivedKeys(Sandbox sandbox) throws IOException {
    Story.festival(sandbox);
    List<String> cursors = new ArrayList<>();
    new TreeMap<>(Story.pagings(FestivalTable.on(sandbox.client(), options(sandbox.name()))))
        .forEach(
            (name, query) -> cursors.add(name + "=" + query.page(1, null).cursor().orElseThrow()));
    keep("cursors.properties", cursors);

    assertSameRows(sandbox, "festival");
  }

  @Test
  void duringAMigration(Sandbox sandbox) throws IOException {
    Story.migrating(sandbox);
    assertSameRows(sandbox, "migrating");
  }

  @Test
  void withHandMadeKeys(Sandbox sandbox) throws IOException {
    Story.till(sandbox);
    assertSameRows(sandbox, "till");
  }

  @Test
  void withANumericKey(Sandbox sandbox) throws IOException {
    Story.scores(sandbox);
    assertSameRows(sandbox, "scores");
  }

  private static void assertSameRows(Sandbox sandbox, String name) throws IOException {
    List<Map<String, AttributeValue>> rows = sandbox.rows();
    keep(name + ".jsonl", rows.stream().map(Rows::line).sorted().toList());
    assertThat(repeatable(rows))
        .containsExactlyInAnyOrderElementsOf(repeatable(Rows.captured(name)));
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
