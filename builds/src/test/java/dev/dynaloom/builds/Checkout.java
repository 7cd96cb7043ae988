package dev.dynaloom.builds;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The repository under test. */
final class Checkout {
  static final Path ROOT =
      Path.of(System.getProperty("dynaloom.checkout", "..")).toAbsolutePath().normalize();
  static final String VERSION = System.getProperty("dynaloom.version");
  static final List<String> PUBLISHED =
      List.of("core", "runtime", "processor", "tools", "cli", "maven-plugin", "testkit");

  /** A Maven repository of the tests' own, into which this build has installed its jars. */
  static final Path REPOSITORY = ROOT.resolve("builds/target/repository");

  private Checkout() {}

  /**
   * Returns an installed file of a module, such as {@code artifact(repository, "core", ".jar")}.
   */
  static Path artifact(Path repository, String module, String suffix) {
    String name = "dynaloom-" + module;
    return repository
        .resolve("dev/dynaloom")
        .resolve(name)
        .resolve(VERSION)
        .resolve(name + "-" + VERSION + suffix);
  }

  static List<Path> filesBelow(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String read(Path file) {
    try {
      return Files.readString(file).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
