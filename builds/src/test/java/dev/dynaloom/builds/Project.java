package dev.dynaloom.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.shared.invoker.MavenInvocationException;

/** A user's project, outside the checkout, in a folder whose path has a space. */
record Project(Path folder) {
  static final String MODEL = "src/main/java/com/example/shop/";
  static final String LOCK = "src/main/dynaloom/shop.lock.yaml";
  static final String GENERATED = "target/generated-sources/dynaloom";

  /** Lays the named folders of {@code src/it} over one another. */
  static Project of(Path parent, String... fixtures) throws IOException {
    Project project = new Project(Files.createTempDirectory(parent, "my project "));
    for (String fixture : fixtures) {
      Path source = Checkout.ROOT.resolve("builds/src/it").resolve(fixture);
      for (Path file : Checkout.filesBelow(source)) {
        project.write(
            source.relativize(file).toString(),
            Checkout.read(file).replace("@version@", Checkout.VERSION));
      }
    }
    return project;
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  String read(String name) {
    return Checkout.read(path(name));
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), text);
  }

  void replace(String name, String old, String replacement) throws IOException {
    assertThat(read(name)).contains(old);
    write(name, read(name).replace(old, replacement));
  }

  /** Returns the text of each file below a folder, by its path from there. */
  Map<String, String> texts(String name) {
    Map<String, String> texts = new TreeMap<>();
    Checkout.filesBelow(path(name))
        .forEach(file -> texts.put(path(name).relativize(file).toString(), Checkout.read(file)));
    return texts;
  }

  /** Returns each file with the time it was last written. */
  List<String> timestamps(String name) {
    return Checkout.filesBelow(path(name)).stream()
        .map(file -> file + " " + file.toFile().lastModified())
        .toList();
  }

  Outcome mvn(String... arguments) throws IOException, MavenInvocationException {
    return Maven.CURRENT.run(folder, arguments);
  }

  Outcome run(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().putAll(LocalEngine.ENVIRONMENT);
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), output);
  }
}
