package dev.dynaloom.tools.internal.build;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All of the tools' reading and writing of files. */
public final class TextFiles {
  private static final int MAX_MEGABYTES = 64;

  private TextFiles() {}

  /**
   * Reads a file that a person may have saved: UTF-8, or UTF-16 with a byte order mark, which is
   * what Windows PowerShell's {@code >} writes. The result has no mark, and ends its lines with LF.
   */
  public static Optional<String> read(Path file) {
    return read(file, MAX_MEGABYTES);
  }

  /** The same for a kind of file that has a lower limit. */
  public static Optional<String> read(Path file, int maxMegabytes) {
    if (Files.notExists(file)) {
      return Optional.empty();
    }
    try {
      if (Files.size(file) > (long) maxMegabytes << 20) {
        throw BuildFailure.at(
            file, BuildProblem.UNREADABLE_FILE, "it is larger than " + maxMegabytes + " MB");
      }
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
      char mark = bytes.limit() < 2 ? 0 : bytes.getChar(0);
      String text = charsetOf(mark).newDecoder().decode(bytes).toString();
      return Optional.of(text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n"));
    } catch (CharacterCodingException e) {
      throw BuildFailure.at(
          file, BuildProblem.UNREADABLE_FILE, "it is not UTF-8 text. Save it as UTF-8");
    } catch (IOException e) {
      throw BuildFailure.at(file, BuildProblem.UNREADABLE_FILE, e);
    }
  }

  /**
   * Writes a file unless it already has these bytes, so that nothing is rebuilt without cause. A
   * build that is killed leaves the old file or the new, never a part.
   */
  public static void write(Path file, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    Path draft = file.resolveSibling("." + file.getFileName() + ".tmp");
    try {
      if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes)) {
        return;
      }
      Path folder = file.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try {
        Files.write(draft, bytes);
        Files.move(draft, file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw BuildFailure.at(file, BuildProblem.UNWRITABLE_FILE, e);
    }
  }

  /**
   * Writes {@code files} below {@code folder}, and deletes the other files there that are {@code
   * ours}.
   */
  public static void sync(Path folder, Map<String, String> files, Predicate<Path> ours) {
    // Deleting comes first: where file names ignore case, a renamed class's old file is the new
    // one.
    // Names are compared as text for the same reason.
    Set<String> names =
        files.keySet().stream()
            .map(name -> folder.resolve(name).toString())
            .collect(Collectors.toSet());
    for (Path path : walk(folder).stream().sorted(Comparator.reverseOrder()).toList()) {
      boolean stale =
          Files.isDirectory(path)
              ? walk(path).size() == 1
              : ours.test(path) && !names.contains(path.toString());
      if (stale && !path.equals(folder)) {
        delete(path);
      }
    }
    files.forEach((name, text) -> write(folder.resolve(name), text));
  }

  /** Returns a folder and everything below it, in order; nothing if it does not exist. */
  public static List<Path> walk(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      throw BuildFailure.at(folder, BuildProblem.UNREADABLE_FILE, e);
    }
  }

  /** The encoding of a text that begins with these two bytes. */
  public static Charset charsetOf(char mark) {
    return mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8;
  }

  private static void delete(Path path) {
    try {
      Files.delete(path);
    } catch (IOException e) {
      throw BuildFailure.at(path, BuildProblem.UNWRITABLE_FILE, e);
    }
  }
}
