package dev.dynaloom.maven;

import dev.dynaloom.maven.internal.build.Compilation;
import dev.dynaloom.maven.internal.report.Reports;
import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.pipeline.Design;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/**
 * Checks each table and its workload, and fails if its lock file is missing or behind. Writes
 * nothing.
 */
@Mojo(name = "validate", defaultPhase = LifecyclePhase.VALIDATE, threadSafe = true)
public final class ValidateMojo extends ModelMojo {
  @Inject
  ValidateMojo(ProjectDependenciesResolver resolver) {
    super(resolver, LockUpdate.Mode.VALIDATE);
  }

  @Override
  void run(Compilation compilation) {
    List<Diagnostic> findings = new ArrayList<>();
    for (Design design : compilation.designs()) {
      findings.addAll(
          Reports.check(
              design.model(), design.plan(), folders().readWorkload(design.model().name())));
    }
    check(compilation, findings);
    compilation
        .tableNames()
        .forEach(table -> getLog().info("Table " + table + " is valid, and agrees with its lock."));
  }
}
