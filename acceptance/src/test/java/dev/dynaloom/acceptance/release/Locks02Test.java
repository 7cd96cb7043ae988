// A fixture of release 0.2.0. Later changes must keep it passing unedited.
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

/** The lock files of release 0.2.0 still load, and mean the same. */
class Locks02Test {
  private static final Path MODELS = Path.of("src/main/java/dev/dynaloom/acceptance/release02");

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
            "-Adynaloom.dir=" + Captured02.FOLDER,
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
    assertThat(output.resolve("dev/dynaloom/acceptance/release02/after/FerryTable.java")).exists();
  }
}
