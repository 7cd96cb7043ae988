package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.Table;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.naming.GeneratedNames;
import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Field;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles imported sources as the user's build will, and loads them with the user's runtime. */
final class TrialBuild implements AutoCloseable {
  private static final String REHEARSAL = "dev.dynaloom.runtime.internal.audit.RowRehearsal";

  private final List<Path> classPath = new ArrayList<>();
  private final Path classes;
  private final URLClassLoader loader;

  TrialBuild(List<Path> libraries) {
    classPath.addAll(libraries);
    classPath.add(annotations());
    try {
      classes = Files.createTempDirectory("dynaloom-import");
      List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
      for (Path entry : classPath) {
        urls.add(entry.toUri().toURL());
      }
      loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    } catch (IOException e) {
      throw BuildFailure.at(
          Path.of(System.getProperty("java.io.tmpdir")), BuildProblem.UNWRITABLE_FILE, e);
    }
  }

  boolean hasRuntime() {
    return Stream.of(REHEARSAL, "software.amazon.awssdk.services.dynamodb.DynamoDbClient")
        .allMatch(name -> loader.getResource(name.replace('.', '/') + ".class") != null);
  }

  /** What Dynaloom's compiler makes of each table, by the name of its root. */
  Map<String, TableResult> process(Map<String, String> sources) {
    var processor =
        new CollectingProcessor(new Settings(LockFile::absent, LockUpdate.Mode.GENERATE, false));
    List<String> errors = run(sources, List.of("-proc:only"), List.of(processor));
    return processor
        .results()
        .orElseThrow(
            () -> BuildFailure.of(BuildProblem.UNREADABLE_SOURCES, String.join("\n", errors)))
        .stream()
        .collect(Collectors.toMap(TableResult::root, result -> result));
  }

  /** Returns javac's errors. */
  List<String> compile(Map<String, String> sources) {
    return run(sources, List.of("-proc:none", "-d", classes.toString()), List.of());
  }

  /** For a compiled table, what goes wrong if a row is read and written back. */
  Function<SourceRow, Optional<String>> rehearsal(String root) {
    try {
      Field schema =
          loader.loadClass(GeneratedNames.Suffix.LAYOUT.after(root)).getDeclaredField("SCHEMA");
      schema.setAccessible(true);
      @SuppressWarnings(
          "unchecked") // The tools do not depend on the runtime, which declares it so.
      var rehearsal =
          (Function<Map.Entry<String, Object>, Optional<String>>)
              loader
                  .loadClass(REHEARSAL)
                  .getConstructor(schema.getType())
                  .newInstance(schema.get(null));
      return row -> rehearsal.apply(Datum.map(row.item()).portable());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "The code that was generated for " + root + " cannot be loaded", e);
    }
  }

  @Override
  public void close() {
    try {
      loader.close();
      TextFiles.sync(classes, Map.of(), file -> true);
      Files.delete(classes);
    } catch (IOException e) {
      throw BuildFailure.at(classes, BuildProblem.UNWRITABLE_FILE, e);
    }
  }

  private List<String> run(
      Map<String, String> sources, List<String> options, List<Processor> processors) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw BuildFailure.of(BuildProblem.NO_COMPILER, System.getProperty("java.home"));
    }
    var messages = new DiagnosticCollector<JavaFileObject>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(messages, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      var task =
          compiler.getTask(
              Writer.nullWriter(),
              files,
              messages,
              options,
              null,
              sources.entrySet().stream().map(TrialBuild::inMemory).toList());
      task.setProcessors(processors);
      task.call();
    } catch (IOException e) {
      throw BuildFailure.at(classes, BuildProblem.UNWRITABLE_FILE, e);
    }
    return messages.getDiagnostics().stream()
        .filter(message -> message.getKind() == javax.tools.Diagnostic.Kind.ERROR)
        .map(
            message ->
                (message.getSource() == null ? "" : message.getSource().getName() + ": ")
                    + message.getMessage(Locale.ROOT))
        .toList();
  }

  private static JavaFileObject inMemory(Map.Entry<String, String> source) {
    return new SimpleJavaFileObject(
        URI.create("string:///" + Importer.pathOf(source.getKey())), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source.getValue();
      }
    };
  }

  /** Our own copy, for a project that has yet to depend on Dynaloom. */
  private static Path annotations() {
    try {
      return Path.of(Table.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
