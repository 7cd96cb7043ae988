package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.lock.LockFile;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** The folder in which a project keeps its lock files. */
public record LockFolder(Path path) implements Settings.Locks {

  @Override
  public LockFile read(String table) throws IOException {
    Path file = path.resolve(LockFile.nameFor(table));
    try {
      if (Files.size(file) > LockFile.MAX_LENGTH) {
        throw new IOException(file + " is larger than " + LockFile.MAX_LENGTH + " bytes");
      }
      return new LockFile(file.toString(), Files.readString(file));
    } catch (NoSuchFileException absent) {
      return new LockFile(file.toString(), null);
    } catch (CharacterCodingException e) {
      throw new IOException(file + " is not UTF-8 text. Restore it from version control", e);
    }
  }

  /** Replaces the file in one step, so that an interrupted build cannot leave half a lock. */
  public void write(String table, String text) throws IOException {
    Path file = Files.createDirectories(path).resolve(LockFile.nameFor(table));
    Path draft = file.resolveSibling(file.getFileName() + "." + UUID.randomUUID() + ".tmp");
    try {
      Files.writeString(draft, text);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
