package dev.dynaloom.processor.internal.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.Models;
import dev.dynaloom.processor.internal.lock.LockUpdate.Mode;
import dev.dynaloom.processor.internal.pipeline.CollectingProcessor;
import dev.dynaloom.processor.internal.pipeline.Settings;
import dev.dynaloom.processor.internal.pipeline.TableResult;
import dev.dynaloom.processor.internal.plan.Plan;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Builds one version of a model after another against one lock, as a project does. */
final class Succession {
  String lock;

  /** Builds, and fails on any diagnostic. */
  Plan build(Mode mode, String source) {
    TableResult result = attempt(mode, source);
    assertThat(result.diagnostics()).isEmpty();
    return result.design().plan();
  }

  /** Accepts a change, and shows that the next build has nothing to add. */
  Plan accept(String source) {
    return settled(build(Mode.ACCEPT, source), source);
  }

  Plan finish(String source) {
    return settled(build(Mode.FINISH, source), source);
  }

  /** The errors of a build, which leaves the lock as it was. */
  String errors(Mode mode, String source) {
    TableResult result = attempt(mode, source);
    assertThat(result.failed()).isTrue();
    return result.diagnostics().toString();
  }

  private Plan settled(Plan plan, String source) {
    assertThat(build(Mode.VALIDATE, source).layout()).isEqualTo(plan.layout());
    return plan;
  }

  private TableResult attempt(Mode mode, String source) {
    CollectingProcessor processor =
        new CollectingProcessor(
            new Settings(table -> new LockFile("t.lock.yaml", lock), mode, false));
    DiagnosticCollector<JavaFileObject> javac = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, javac, List.of("-proc:only"), null, Models.files(source));
    task.setProcessors(List.of(processor));
    task.call();
    assertThat(processor.results()).as("%s", javac.getDiagnostics()).isPresent();
    TableResult result = processor.results().orElseThrow().get(0);
    if (!result.failed() && result.design().newLock() != null) {
      lock = result.design().newLock();
    }
    return result;
  }
}
