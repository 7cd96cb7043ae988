package dev.dynaloom.benchmarks;

import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Runs the compiler in this process, on sources in memory that are given by class name. */
final class Javac {
  private Javac() {}

  /** Returns the sources with what Dynaloom generates for them, run as the Maven plugin runs it. */
  static Map<String, String> generate(Map<String, String> sources) {
    CollectingProcessor processor =
        new CollectingProcessor(
            new Settings(
                table -> LockFile.absent(LockFile.nameFor(table)), LockUpdate.Mode.GENERATE, true));
    JavaCompiler.CompilationTask task = task(sources, List.of("-proc:only", "-implicit:none"));
    task.setProcessors(List.of(processor));
    run(task);
    TableResult result = processor.results().orElseThrow().get(0);
    Map<String, String> all = new TreeMap<>(sources);
    all.putAll(Objects.requireNonNull(result.design()).sources());
    return all;
  }

  static void compile(Map<String, String> sources, Path classes) {
    run(task(sources, List.of("-proc:none", "-d", classes.toString())));
  }

  private static void run(JavaCompiler.CompilationTask task) {
    if (!task.call()) {
      throw new IllegalStateException("The benchmark's sources do not compile");
    }
  }

  private static JavaCompiler.CompilationTask task(
      Map<String, String> sources, List<String> options) {
    List<JavaFileObject> files = new ArrayList<>();
    sources.forEach(
        (name, text) ->
            files.add(
                new SimpleJavaFileObject(
                    URI.create("string:///" + name.replace('.', '/') + ".java"),
                    JavaFileObject.Kind.SOURCE) {
                  @Override
                  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                    return text;
                  }
                }));
    return ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, files);
  }
}
