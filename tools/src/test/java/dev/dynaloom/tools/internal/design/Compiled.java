package dev.dynaloom.tools.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.processor.internal.plan.Plan;
import dev.dynaloom.tools.internal.compare.BaseBranch;
import dev.dynaloom.tools.internal.compare.Choices;
import dev.dynaloom.tools.internal.export.Exports;
import dev.dynaloom.tools.internal.report.Reports;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A table that a test has compiled from source. */
public record Compiled(
    TableModel model, Plan plan, List<Diagnostic> warnings, Map<String, String> generated) {
  private static final String HEADER =
      "package test; import dev.dynaloom.*; import java.math.*; import java.time.*; import java.util.*; ";

  /** Compiles one file, which gets its package and imports added. */
  public static Compiled of(String source) {
    return of(source, null);
  }

  public static Compiled of(String source, String lock) {
    return all(Map.of("test/Model.java", HEADER + source), lock).get(0);
  }

  /** Compiles the tables in some files, and fails if one has no plan. */
  public static List<Compiled> all(Map<String, String> files, String lock) {
    CollectingProcessor processor =
        new CollectingProcessor(
            new Settings(
                table -> new LockFile("lock.yaml", lock), LockUpdate.Mode.GENERATE, false));
    DiagnosticCollector<JavaFileObject> javac = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task = task(files, javac, "-proc:only");
    task.setProcessors(List.of(processor));
    task.call();
    List<Compiled> tables = new ArrayList<>();
    for (TableResult result :
        processor.results().orElseThrow(() -> new AssertionError(javac.getDiagnostics()))) {
      assertThat(result.design()).as("%s in %s", result.diagnostics(), files).isNotNull();
      tables.add(
          new Compiled(
              result.design().model(),
              result.design().plan(),
              result.diagnostics(),
              result.design().sources()));
    }
    return tables;
  }

  /** Compiles the files and the code generated from them, and fails on any error. */
  public static List<Compiled> toClasses(Map<String, String> files, Path classes) {
    List<Compiled> tables = all(files, null);
    Map<String, String> everything = new HashMap<>(files);
    for (Compiled table : tables) {
      assertThat(table.warnings()).as("%s", files).noneMatch(Diagnostic::isError);
      assertThat(table.generated()).isNotEmpty();
      table
          .generated()
          .forEach((name, text) -> everything.put(name.replace('.', '/') + ".java", text));
    }
    DiagnosticCollector<JavaFileObject> javac = new DiagnosticCollector<>();
    boolean compiles = task(everything, javac, "-proc:none", "-d", classes.toString()).call();
    assertThat(compiles).as("%s", javac.getDiagnostics()).isTrue();
    return tables;
  }

  public DesignUnderLoad under(String workload) {
    Diagnostics diagnostics = new Diagnostics();
    return DesignUnderLoad.of(model, plan, file(workload), diagnostics)
        .orElseThrow(() -> new AssertionError(diagnostics.all()));
  }

  /** What the workload adds to the compiler's findings, each with its place. */
  public List<String> findings(String workload) {
    return Reports.check(model, plan, file(workload)).stream().map(Diagnostic::toString).toList();
  }

  public Map<String, String> reports(String workload) {
    Reports.Result result =
        Reports.render(
            model, plan, warnings, file(workload), BaseBranch.NONE, Choices.Patience.BUILD);
    assertThat(result.findings()).noneMatch(Diagnostic::isError);
    return result.files();
  }

  public Map<String, String> exports(String workload) {
    Exports.Result result = Exports.render(model, plan, file(workload));
    assertThat(result.findings()).isEmpty();
    return result.files();
  }

  private static WorkloadFile file(String text) {
    return new WorkloadFile("w.yaml", text);
  }

  private static JavaCompiler.CompilationTask task(
      Map<String, String> files, DiagnosticCollector<JavaFileObject> javac, String... options) {
    List<JavaFileObject> sources = new ArrayList<>();
    files.forEach(
        (path, text) ->
            sources.add(
                new SimpleJavaFileObject(
                    URI.create("string:///" + path), JavaFileObject.Kind.SOURCE) {
                  @Override
                  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                    return text;
                  }
                }));
    return ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, javac, List.of(options), null, sources);
  }
}
