package dev.dynaloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --explain} makes no client. */
class FindingTablesTest {
  @TempDir Path folder;

  @Test
  void theArgumentsOrAnOptionPickOneOfSeveralTables() {
    ClassLoader app = TestApp.office().loader();

    assertThat(explain(app, "get", "Account", "a").clean()).contains("\"TableName\":\"billing\"");
    assertThat(explain(app, "query", "Sale.all", "--table", "prod").clean())
        .contains("\"TableName\":\"prod\"");
    assertThat(explain(app, "get", "Bil", "a").fails())
        .contains("--model: ", "billing (com.example.office.Billing), office (");
    assertThat(explain(app, "get", "Bil", "a", "--table", "billing").fails())
        .contains("Did you mean 'Bill'?");
    assertThat(explain(app, "get", "Plan", "a", "--model", "shop").fails())
        .contains("There is no model 'shop'");
  }

  @Test
  void severalModulesInOneJarKeepTheirTables() throws IOException {
    Path jar = folder.resolve("fat.jar");
    TestApp.tool(
        "jar",
        "--create",
        "--file",
        jar.toString(),
        "-C",
        TestApp.office().classes().toString(),
        "com/example/office",
        "-C",
        TestApp.notes().classes().toString(),
        "com/example/notes");

    try (URLClassLoader app =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
      assertThat(explain(app, "get", "Note", "1").clean()).contains("Note#1");
      assertThat(explain(app, "get", "Plan", "a").clean()).contains("Plan#a");
    }
  }

  @Test
  void aClassPathWithoutTablesOrWithHalfOfOneIsExplained() throws IOException {
    assertThat(explain(getClass().getClassLoader(), "get", "Note", "1").fails())
        .contains("No table was found");
    Path part = Files.createDirectories(folder.resolve("com/example/notes"));
    try (Stream<Path> files = Files.list(TestApp.notes().classes().resolve("com/example/notes"))) {
      for (Path file : files.filter(name -> !name.endsWith("NoteMapping.class")).toList()) {
        Files.copy(file, part.resolve(file.getFileName()));
      }
    }

    try (URLClassLoader app =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      assertThat(explain(app, "get", "Note", "1").fails())
          .contains("Cannot load the table of com.example.notes.Notes", "NoteMapping");
    }
  }

  private static Ran explain(ClassLoader app, String... args) {
    return Operator.inProcess(
        app, new byte[0], Stream.concat(Arrays.stream(args), Stream.of("--explain")).toList());
  }
}
