package dev.dynaloom.acceptance.migration;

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

/**
 * The two releases are one table's, though two locks in one folder need two names. So the later
 * lock must be what the compiler makes of the earlier.
 */
class LockDescentTest {
  private static final Path MAIN = Path.of("src/main");
  private static final String LATER_LOCK = "forum-after.lock.yaml";

  @TempDir Path folder;
  private final StringWriter messages = new StringWriter();

  @Test
  void theLaterLockIsTheEarlierOneWithTheChangesAcceptedAndFinished() throws IOException {
    String earlier = Files.readString(MAIN.resolve("dynaloom/forum-before.lock.yaml"));
    Files.writeString(
        folder.resolve(LATER_LOCK), earlier.replace("table: forum-before", "table: forum-after"));

    assertThat(compileLaterRelease("generate")).isFalse();
    assertThat(messages.toString()).contains("DL406").doesNotContain("DL407");
    assertThat(compileLaterRelease("accept")).isTrue();
    assertThat(compileLaterRelease("finish")).isTrue();

    assertThat(folder.resolve(LATER_LOCK))
        .hasSameTextualContentAs(MAIN.resolve("dynaloom").resolve(LATER_LOCK));
  }

  private boolean compileLaterRelease(String lockMode) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<String> options =
        List.of(
            "-proc:only",
            "-s",
            folder.toString(),
            "-Adynaloom.dir=" + folder,
            "-Adynaloom.lock=" + lockMode);
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
        Stream<Path> sources =
            Files.list(MAIN.resolve("java/dev/dynaloom/acceptance/migration/after"))) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              messages,
              files,
              null,
              options,
              null,
              files.getJavaFileObjectsFromPaths(sources.toList()));
      task.setProcessors(List.of(new DynaloomProcessor()));
      return task.call();
    }
  }
}
