package dev.dynaloom.tools.internal.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsWhatWindowsSaves(String encoding) throws IOException {
    Path file =
        Files.writeString(folder.resolve("a"), "\uFEFFcafé\r\nb\r\n", Charset.forName(encoding));

    assertThat(TextFiles.read(file)).contains("café\nb\n");
  }

  @Test
  void doesNotGuessAnEncoding() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "café au lait", ISO_8859_1);

    assertThatThrownBy(() -> TextFiles.read(file))
        .hasMessageContainingAll(file.toString(), "Save it as UTF-8");
  }

  @Test
  void syncWritesChangesAndDeletesOnlyOurStaleFiles() throws IOException {
    TextFiles.sync(
        folder, Map.of("same", "1", "changed", "1", "a/b/stale", "1", "theirs", "1"), file -> true);
    FileTime old = FileTime.fromMillis(0);
    Files.setLastModifiedTime(folder.resolve("same"), old);

    TextFiles.sync(folder, Map.of("same", "1", "changed", "2"), file -> !file.endsWith("theirs"));

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("same", "changed", "theirs");
    assertThat(folder.resolve("changed")).hasContent("2");
    assertThat(Files.getLastModifiedTime(folder.resolve("same"))).isEqualTo(old);
  }

  @Test
  void aFailedWriteNamesTheFileAndLeavesNoDraft() throws IOException {
    Path inTheWay = Files.createDirectories(folder.resolve("a/b")).getParent();

    assertThatThrownBy(() -> TextFiles.write(inTheWay, "text"))
        .hasMessageContainingAll(inTheWay.toString(), "cannot be written");
    assertThat(folder.toFile().list()).containsExactly("a");
  }
}
