package dev.dynaloom.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.testkit.internal.Installation.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The recipes are shell commands.")
class InstallationTest {
  private static final Recipe MISSING = new Recipe(List.of(List.of("no-such-installer")));

  @TempDir Path cache;

  @Test
  void twoBuildsThatRaceInstallOnce() throws Exception {
    Path folder = cache.resolve("engine");
    ProcessBuilder build =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Build.class.getName(),
            folder.toString());

    Process first = build.start();
    Process second = build.start();

    assertThat(List.of(first.waitFor(), second.waitFor())).containsOnly(0);
    assertThat(cache.resolve("engine.runs")).hasContent("run");
  }

  @Test
  void triesTheNextRecipeInACleanFolder() throws IOException {
    Path folder = Files.createDirectory(cache.resolve("engine"));
    Files.createFile(folder.resolve("half-installed"));

    Installation.ensure(
        folder, List.of(MISSING, shell("mkdir \"$0\"; touch \"$0/program\"", folder)), "");

    assertThat(folder.resolve("program")).exists();
    assertThat(folder.resolve("half-installed")).doesNotExist();
  }

  @Test
  void saysWhatToInstallAndWhyEachRecipeFailed() {
    Path folder = cache.resolve("engine");

    assertThatThrownBy(
            () ->
                Installation.ensure(
                    folder,
                    List.of(MISSING, shell("expr 40 + 2; exit 1", folder)),
                    "Install Python."))
        .hasMessageContainingAll("Install Python.", "no-such-installer", "failed:\n42");
  }

  private static Recipe shell(String script, Path folder) {
    return new Recipe(List.of(List.of("sh", "-c", script, folder.toString())));
  }

  static final class Build {
    private Build() {}

    public static void main(String[] arguments) {
      Path folder = Path.of(arguments[0]);
      Installation.ensure(
          folder, List.of(shell("echo run >> \"$0.runs\"; sleep 1; mkdir \"$0\"", folder)), "");
    }
  }
}
