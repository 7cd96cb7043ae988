package dev.dynaloom.maven;

import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.tools.internal.build.Compilation;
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
    check(compilation, compilation.workloadFindings(folders()));
    compilation
        .tableNames()
        .forEach(table -> getLog().info("Table " + table + " is valid, and agrees with its lock."));
  }
}
