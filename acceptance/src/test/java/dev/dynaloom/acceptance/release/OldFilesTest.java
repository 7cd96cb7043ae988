// A fixture of release 0.1.0. Later changes must keep it passing unedited.
package dev.dynaloom.acceptance.release;

import static dev.dynaloom.acceptance.release.Cast.options;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.DynaloomProcessor;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The release's lock files and workload file still load, and mean the same. */
class OldFilesTest {
  private static final Path MODELS = Path.of("src/main/java/dev/dynaloom/acceptance/release");

  /** The build may rewrite the locks in {@code src/main}, so these are copies that it cannot. */
  @Test
  void theLocksShowNoChange(@TempDir Path output) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    List<String> options =
        List.of(
            "-proc:only",
            "-s",
            output.toString(),
            "-Adynaloom.dir=" + Rows.FOLDER,
            "-Adynaloom.lock=validate");
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        Stream<Path> sources = Files.walk(MODELS)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              messages,
              files,
              null,
              options,
              null,
              files.getJavaFileObjectsFromPaths(sources.filter(Files::isRegularFile).toList()));
      task.setProcessors(List.of(new DynaloomProcessor()));

      assertThat(task.call()).as("%s", messages).isTrue();
    }
    assertThat(output.resolve("dev/dynaloom/acceptance/release/FestivalTable.java")).exists();
  }

  /** The build has read {@code release-festival.workload.yaml}, and written these from it. */
  @Test
  void theWorkloadReachesTheReportAndTheExports() {
    Path outputs = Path.of("target/dynaloom/release-festival");

    assertThat(outputs.resolve("report.md")).content().contains("Person#10", "Group#007");
    assertThat(outputs.resolve("cloudformation.yaml")).content().contains("PROVISIONED");
    assertThat(outputs.resolve("iam-medic.json"))
        .content()
        .contains("arn:aws:dynamodb:eu-west-1:111122223333:table/release-festival");
  }
}
