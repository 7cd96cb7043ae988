package dev.dynaloom.cli.internal.json;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What an interrupted command leaves for its next run. Only its owner may read it, since it holds
 * keys.
 */
public record StateFile(Path path) {
  /** Nothing if it is absent or damaged: the work then starts again. */
  public Map<String, AttributeValue> read() throws IOException {
    try {
      return PlainJson.parse(Files.readString(path)).m();
    } catch (NoSuchFileException | CharacterCodingException | IllegalArgumentException unusable) {
      return Map.of();
    }
  }

  /** A kill leaves the old state or the new. */
  public void write(Map<String, AttributeValue> state) throws IOException {
    Path draft =
        Files.createTempFile(
            Files.createDirectories(path.toAbsolutePath().getParent()), "state", ".tmp");
    try {
      Files.writeString(draft, PlainJson.of(state).toString());
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
