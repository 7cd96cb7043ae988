package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.workflow.Workflows;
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
    super(resolver);
  }

  @Override
  void run(Workflows workflows) {
    workflows.validate();
  }
}
