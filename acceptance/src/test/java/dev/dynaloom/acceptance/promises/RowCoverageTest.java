package dev.dynaloom.acceptance.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The release fixtures hold each kind of row and each attribute that the manual describes. */
class RowCoverageTest {
  private static final Pattern OUR_NAME = Pattern.compile("`(_[a-zA-Z]+)");

  @ParameterizedTest
  @ValueSource(strings = {"stored-format.md", "streams.md"})
  void everyNameOfOursIsInACapturedRow(String page) throws IOException {
    List<String> names =
        OUR_NAME
            .matcher(Files.readString(Path.of("../docs", page)))
            .results()
            .map(match -> match.group(1))
            .distinct()
            .toList();
    String rows = capturedRows();

    assertThat(names)
        .isNotEmpty()
        .filteredOn(name -> !Pattern.compile('"' + name + "\\b").matcher(rows).find())
        .isEmpty();
  }

  private static String capturedRows() throws IOException {
    StringBuilder rows = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/release"))) {
      for (Path file : files.filter(file -> file.toString().endsWith(".jsonl")).toList()) {
        rows.append(Files.readString(file));
      }
    }
    return rows.toString();
  }
}
