package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Runs one annotation processor over a module, in this JVM, and compiles nothing. */
final class Javac {
  // Preview syntax is allowed because refusing it is the job of the project's own compilation.
  private static final List<String> OPTIONS =
      List.of(
          "-proc:only",
          "-implicit:none",
          "-Xprefer:source",
          "-Xmaxerrs",
          "10000",
          "--enable-preview",
          "-source",
          Integer.toString(Runtime.version().feature()));

  private Javac() {}

  /**
   * Runs the processor, and returns javac's errors if they kept it from running.
   *
   * <p>Otherwise they mean nothing: the sources name classes that we, or other processors, have yet
   * to generate.
   */
  static List<String> process(Sources sources, CollectingProcessor processor) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw BuildFailure.of(BuildProblem.NO_COMPILER, System.getProperty("java.home"));
    }
    var messages = new DiagnosticCollector<JavaFileObject>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(messages, Locale.ROOT, sources.encoding())) {
      List<Path> units = javaFiles(sources.roots());
      if (units.isEmpty()) {
        return List.of();
      }
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, sources.classPath());
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sources.siblingRoots());
      var task =
          compiler.getTask(
              Writer.nullWriter(),
              new WithoutModules(files),
              messages,
              OPTIONS,
              null,
              files.getJavaFileObjectsFromPaths(units));
      task.setProcessors(List.of(processor));
      task.call();
    } catch (IOException | UncheckedIOException e) {
      throw BuildFailure.at(sources.roots().get(0), BuildProblem.UNREADABLE_FILE, e);
    }
    return messages.getDiagnostics().stream()
        .filter(
            message ->
                message.getKind() == Diagnostic.Kind.ERROR
                    && (processor.results().isEmpty() || isMisencoded(message)))
        .map(Javac::describe)
        .toList();
  }

  /**
   * javac reads on past these, with the characters replaced, which would end up in stored names.
   */
  private static boolean isMisencoded(Diagnostic<?> message) {
    return "compiler.err.illegal.char.for.encoding".equals(message.getCode());
  }

  private static List<Path> javaFiles(List<Path> roots) throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path root : roots.stream().filter(Files::isDirectory).toList()) {
      try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
        paths
            .filter(
                path ->
                    path.toString().endsWith(".java")
                        && !path.endsWith("module-info.java")
                        && Files.isRegularFile(path))
            .sorted()
            .forEach(found::add);
      }
    }
    return found;
  }

  private static String describe(Diagnostic<? extends JavaFileObject> message) {
    String place =
        message.getSource() == null
            ? ""
            : message.getSource().getName() + ":" + message.getLineNumber() + ": ";
    return place + message.getMessage(Locale.ROOT);
  }

  /** Hides a sibling's {@code module-info.java}, which javac would take for this module's. */
  private static final class WithoutModules extends ForwardingJavaFileManager<JavaFileManager> {
    WithoutModules(JavaFileManager files) {
      super(files);
    }

    @Override
    public @Nullable JavaFileObject getJavaFileForInput(
        Location location, String className, JavaFileObject.Kind kind) throws IOException {
      boolean hidden = location == StandardLocation.SOURCE_PATH && className.equals("module-info");
      return hidden ? null : super.getJavaFileForInput(location, className, kind);
    }
  }
}
