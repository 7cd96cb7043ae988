package dev.dynaloom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Sandbox;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * An application from {@code src/test/resources/apps}, compiled once by plain javac. Its models are
 * package-private.
 */
record TestApp(Path sources, Path classes, ClassLoader loader) {
  static final Path SCRATCH = scratch();
  static final String LIBRARIES = System.getProperty("java.class.path");
  private static final Path LOCKS = SCRATCH.resolve("locks");
  private static final Map<String, TestApp> COMPILED = new HashMap<>();

  static TestApp office() {
    return named("office");
  }

  static TestApp rota() {
    return named("rota");
  }

  static TestApp choir() {
    return named("release02");
  }

  static TestApp notes() {
    return named("before");
  }

  /** The same table with one more pattern. */
  static TestApp laterNotes() {
    notes();
    return named("after");
  }

  /** Calls a method of the office's {@code Seed}. */
  Object seed(String method, Sandbox table) {
    try {
      return loader
          .loadClass("com.example.office.Seed")
          .getMethod(method, DynamoDbClient.class, String.class)
          .invoke(null, table.rawClient(), table.name());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  static void tool(String name, String... args) {
    assertThat(
            java.util.spi.ToolProvider.findFirst(name)
                .orElseThrow()
                .run(System.out, System.err, args))
        .isZero();
  }

  private static void javac(List<Path> files, String... options) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
      List<String> all =
          new ArrayList<>(
              List.of(
                  "-Adynaloom.dir=" + Files.createDirectories(LOCKS),
                  "-Adynaloom.lock=accept",
                  "-processor",
                  "dev.dynaloom.processor.DynaloomProcessor"));
      all.addAll(List.of(options));
      var task =
          compiler.getTask(
              messages, manager, null, all, null, manager.getJavaFileObjectsFromPaths(files));

      assertThat(task.call()).withFailMessage(messages::toString).isTrue();
    }
  }

  private static synchronized TestApp named(String name) {
    return COMPILED.computeIfAbsent(name, TestApp::compile);
  }

  private static TestApp compile(String name) {
    try {
      Path sources = Path.of(TestApp.class.getResource("/apps/" + name).toURI());
      Path classes = Files.createDirectories(SCRATCH.resolve(name));
      javac(
          TextFiles.walk(sources).stream().filter(Files::isRegularFile).toList(),
          "-cp",
          LIBRARIES,
          "-d",
          classes.toString());
      return new TestApp(
          sources,
          classes,
          new URLClassLoader(new URL[] {classes.toUri().toURL()}, TestApp.class.getClassLoader()));
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Path scratch() {
    try {
      Path folder = Files.createTempDirectory("dynaloom cli");
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () ->
                      TextFiles.walk(folder).stream()
                          .sorted(Comparator.reverseOrder())
                          .forEach(file -> file.toFile().delete())));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
