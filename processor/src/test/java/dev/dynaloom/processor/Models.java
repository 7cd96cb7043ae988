package dev.dynaloom.processor;

import com.google.testing.compile.JavaFileObjects;
import dev.dynaloom.processor.internal.check.ModelChecker;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.processor.internal.read.Locations;
import dev.dynaloom.processor.internal.read.ModelReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Turns Java source into a model, for tests of the later stages. */
public final class Models {
  private static final Pattern PACKAGE = Pattern.compile("^\\s*package\\s+([\\w.]+)\\s*;");
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^(?:@.*)?public (?:\\w+ )*?(?:class|record|interface|enum) ([^\\s(<{]+)");
  private static final String HEADER =
      "package test; import dev.dynaloom.*; import java.math.*; import java.time.*; import java.util.*; ";

  private Models() {}

  /**
   * Reads and checks the one table in {@code sources}, and fails on any error. See {@link #file}.
   */
  public static TableModel read(String... sources) {
    Diagnostics diagnostics = new Diagnostics();
    List<TableModel> models = read(diagnostics, sources);
    if (diagnostics.hasErrors() || models.size() != 1) {
      throw new AssertionError("Found " + models.size() + " tables, and " + diagnostics.all());
    }
    return models.get(0);
  }

  /** Reads and checks every table in {@code sources}. */
  public static List<TableModel> read(Diagnostics diagnostics, String... sources) {
    List<TableModel> models = new ArrayList<>();
    DiagnosticCollector<JavaFileObject> javac = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, javac, List.of("-proc:only"), null, files(sources));
    task.setProcessors(List.of(new Reading(models, diagnostics)));
    if (!task.call() && !diagnostics.hasErrors()) {
      throw new AssertionError("The source does not compile: " + javac.getDiagnostics());
    }
    return models;
  }

  public static List<JavaFileObject> files(String... sources) {
    return IntStream.range(0, sources.length).mapToObj(i -> file(sources[i], i)).toList();
  }

  /**
   * Source without a package line goes into package {@code test}, with our annotations, java.math,
   * java.time and java.util imported on its first line. The file is named after its public type, or
   * else Model.java, Model1.java and so on.
   */
  public static JavaFileObject file(String source, int number) {
    Matcher named = PACKAGE.matcher(source);
    boolean complete = named.find();
    Matcher type = PUBLIC_TYPE.matcher(source);
    String name = type.find() ? type.group(1) : "Model" + (number == 0 ? "" : number);
    return JavaFileObjects.forSourceString(
        (complete ? named.group(1) : "test") + "." + name, complete ? source : HEADER + source);
  }

  private static final class Reading extends AbstractProcessor {
    private final List<TableModel> models;
    private final Diagnostics diagnostics;

    Reading(List<TableModel> models, Diagnostics diagnostics) {
      this.models = models;
      this.diagnostics = diagnostics;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("dev.dynaloom.Table");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      for (TypeElement root :
          ElementFilter.typesIn(round.getElementsAnnotatedWith(dev.dynaloom.Table.class))) {
        ModelReader.read(root, processingEnv, new Locations(processingEnv), diagnostics)
            .ifPresent(
                model -> {
                  ModelChecker.check(model, diagnostics);
                  models.add(model);
                });
      }
      return false;
    }
  }
}
