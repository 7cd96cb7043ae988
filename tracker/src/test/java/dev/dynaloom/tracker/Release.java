package dev.dynaloom.tracker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testkit.TestTable;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * One version of the service, as built.
 *
 * @param files the sources and the lock file, by their paths in the repository
 */
record Release(Map<String, String> files, Path classes) {
  private static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  private static final Path CURRENT_CLASSES = CHECKOUT.resolve("tracker/target/classes");
  private static final String LOCK = "tracker/src/main/dynaloom/tracker.lock.yaml";
  private static final String LIBRARIES =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .filter(entry -> !entry.isEmpty() && !Path.of(entry).equals(CURRENT_CLASSES))
          .collect(joining(File.pathSeparator));

  /** The release that Maven has just built. */
  static Release current() throws IOException {
    Map<String, String> files = new HashMap<>();
    try (Stream<Path> paths = Files.walk(CHECKOUT.resolve("tracker/src/main"))) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        files.put(CHECKOUT.relativize(path).toString().replace('\\', '/'), Files.readString(path));
      }
    }
    return new Release(files, CURRENT_CLASSES);
  }

  /**
   * Applies a patch of {@code tracker/changes}, and builds the result in a folder of its own.
   *
   * @param lockMode {@code accept} for {@code mvn dynaloom:lock}, or {@code finish} for that goal
   */
  Release next(String patch, String lockMode, Path parentFolder) throws IOException {
    Path folder = parentFolder.resolve(patch);
    Map<String, String> patched = new HashMap<>(files);
    Patch.apply(Files.readString(CHECKOUT.resolve("tracker/changes").resolve(patch)), patched);
    for (Map.Entry<String, String> file : patched.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }

    // The resources are there already, so the classes join them.
    Path built = folder.resolve("tracker/src/main/resources");
    Path lock = folder.resolve(LOCK);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-parameters",
                "-encoding",
                "UTF-8",
                "-cp",
                LIBRARIES,
                "-processorpath",
                LIBRARIES,
                "-d",
                built.toString(),
                "-Adynaloom.dir=" + lock.getParent(),
                "-Adynaloom.lock=" + lockMode));
    patched.keySet().stream()
        .filter(path -> path.endsWith(".java"))
        .forEach(path -> arguments.add(folder.resolve(path).toString()));
    var messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status).as(messages.toString(UTF_8)).isZero();

    patched.put(LOCK, Files.readString(lock));
    return new Release(patched, built);
  }

  /** Starts the service as a process, on a free port. */
  Server start(TestTable table) throws IOException {
    List<String> arguments = new ArrayList<>(LocalTracker.arguments(table, 0));
    arguments.add("--logging.level.org.springframework.boot.tomcat=info");
    return new Server(new ChildJvm(classPath(), TrackerApplication.class.getName(), arguments));
  }

  /** Runs the command line with this release's model, expects the status, and gives the output. */
  String dynaloom(TestTable table, int status, String... command)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of(command));
    arguments.addAll(
        List.of(
            "--yes",
            "--table",
            table.name(),
            "--endpoint",
            table.endpoint().toString(),
            "--region",
            "us-east-1"));
    try (ChildJvm cli = new ChildJvm(classPath(), "dev.dynaloom.cli.Main", arguments)) {
      return cli.awaitExit(status);
    }
  }

  private String classPath() {
    return classes + File.pathSeparator + LIBRARIES;
  }
}
