package dev.dynaloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.cli.internal.json.WireJson;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@EngineTest
class ProjectCommandsTest {
  @TempDir Path folder;
  private Operator notes;

  @BeforeEach
  void open(Sandbox table) {
    notes = new Operator(TestApp.notes(), "notes", table);
  }

  @Test
  void anExportedModelImports() {
    String build = folder.resolve("out").toString();
    Ran exported =
        notes.run(
            "export",
            "--sources",
            notes.app().sources().toString(),
            "--dir",
            folder.resolve("locks").toString(),
            "--build-dir",
            build,
            "--json");

    assertThat(exported.exits(0).json().get("folder").getAsString()).startsWith(build);
    assertThat(folder.resolve("locks/notes.lock.yaml")).exists();
    assertThat(imports("--workbench", build + "/dynaloom/notes/workbench.json").clean())
        .contains("Note.java");
  }

  @Test
  void anExportTakesItsKeysFromTheTableOrTheOptions() throws IOException {
    notes.writeNotes(3);
    String export =
        Files.write(
                folder.resolve("rows.json"),
                notes.table().rows().stream()
                    .map(row -> "{\"Item\":" + WireJson.of(row) + "}")
                    .toList())
            .toString();

    assertThat(imports("--export", export).clean()).contains("Note.java");
    notes.table().close();
    assertThat(imports("--export", export).fails()).contains("Give its keys by --keys");
    assertThat(
            imports("--export", export, "--keys", "PK,SK", "--json")
                .exits(0)
                .json()
                .get("rows")
                .getAsInt())
        .isEqualTo(3);
  }

  @Test
  void aMistakeGetsAMessage() {
    assertThat(imports().fails()).contains("Give one of --workbench");
    assertThat(imports("--sample", "5", "--keys", "PK").fails()).contains("Only --export takes");
    assertThat(imports("--workbench", "none.json").fails()).contains("none.json", "does not exist");
    assertThat(notes.run("report", "--sources", "none").fails())
        .contains("--sources takes a folder");
    assertThat(notes.run("report", "--sources", folder.toString()).fails())
        .contains("DL605", "--sources");
  }

  private Ran imports(String... source) {
    return notes.run(
        Stream.concat(
                Stream.of(
                    "import",
                    "--package",
                    "org.imported",
                    "--sources",
                    folder.resolve("src").toString()),
                Arrays.stream(source))
            .toArray(String[]::new));
  }
}
