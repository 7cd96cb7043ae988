package dev.dynaloom.processor.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Keeps one small table's code where it can be read. To accept a change, run this test with {@code
 * -Ddynaloom.updateGolden}.
 */
class GoldenTest {
  private static final Path FOLDER = Path.of("src/test/resources/golden");

  @Test
  void theLibraryGivesTheCodeThatIsCheckedIn() throws IOException {
    Map<Path, String> generated = new TreeMap<>();
    Generated.from(Files.readString(FOLDER.resolve("Library.java.txt")))
        .sources()
        .forEach(
            (name, text) ->
                generated.put(FOLDER.resolve(name.replace('.', '/') + ".java.txt"), text));
    // The asynchronous classes come from the same emitters, and would double the reading.
    generated.keySet().removeIf(file -> file.getFileName().toString().contains("Async"));
    if (Boolean.getBoolean("dynaloom.updateGolden")) {
      for (Map.Entry<Path, String> file : generated.entrySet()) {
        Files.writeString(file.getKey(), file.getValue());
      }
    }

    try (Stream<Path> files = Files.list(FOLDER.resolve("library"))) {
      assertThat(files).containsExactlyInAnyOrderElementsOf(generated.keySet());
    }
    generated.forEach((file, text) -> assertThat(file).hasContent(text));
  }
}
