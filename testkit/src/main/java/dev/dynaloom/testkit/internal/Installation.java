package dev.dynaloom.testkit.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Installs a program into a folder of the user's cache, once, however many builds ask. */
public final class Installation {
  private static final String COMPLETE = ".complete";
  private static final int MINUTES_PER_COMMAND = 15;

  /** Commands that, run in order, install the program. */
  public record Recipe(List<List<String>> commands) {}

  private Installation() {}

  /** Returns where the named program is, or will be, installed. */
  public static Path folder(String name) {
    String chosen = System.getProperty("dynaloom.test.cache", "");
    if (!chosen.isBlank()) {
      return Path.of(chosen, name).toAbsolutePath();
    }
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    Path root =
        cache.isBlank() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache);
    return root.resolve("dynaloom").resolve(name).toAbsolutePath();
  }

  /**
   * Fills {@code folder} by the first recipe that works, unless that has been done.
   *
   * <p>The monitor keeps out other threads, and the file lock other processes.
   *
   * @param remedy what to tell the user when no recipe works
   */
  public static synchronized void ensure(Path folder, List<Recipe> recipes, String remedy) {
    if (Files.exists(folder.resolve(COMPLETE))) {
      return;
    }
    List<String> failures = new ArrayList<>();
    try {
      Files.createDirectories(folder.getParent());
      try (FileChannel lock = FileChannel.open(sibling(folder, ".lock"), CREATE, WRITE)) {
        lock.lock();
        if (Files.exists(folder.resolve(COMPLETE))) {
          return;
        }
        for (Recipe recipe : recipes) {
          try {
            install(folder, recipe);
            return;
          } catch (IOException e) {
            failures.add(e.toString());
          }
        }
      }
    } catch (IOException e) {
      failures.add(e.toString());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      failures.add("Interrupted.");
    }
    throw new IllegalStateException(
        "Could not install " + folder + ". " + remedy + "\n- " + String.join("\n- ", failures));
  }

  private static void install(Path folder, Recipe recipe) throws IOException, InterruptedException {
    deleteLeftovers(folder);
    Path log = sibling(folder, ".log");
    for (List<String> command : recipe.commands()) {
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      try {
        process.getOutputStream().close();
        if (!process.waitFor(MINUTES_PER_COMMAND, TimeUnit.MINUTES) || process.exitValue() != 0) {
          throw new IOException(String.join(" ", command) + " failed:\n" + tail(log));
        }
      } finally {
        process.destroyForcibly();
      }
    }
    Files.createFile(folder.resolve(COMPLETE));
  }

  /** Returns the last lines of a log. */
  static String tail(Path log) throws IOException {
    List<String> lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
    return String.join("\n", lines.subList(Math.max(0, lines.size() - 10), lines.size()));
  }

  private static void deleteLeftovers(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  private static Path sibling(Path folder, String suffix) {
    return folder.resolveSibling(folder.getFileName() + suffix);
  }
}
