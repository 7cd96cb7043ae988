package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.workflow.Workflows;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/** Drops the leaving keys and the upgraded fields that the lock files keep for older code. */
@Mojo(name = "finish", threadSafe = true)
public final class FinishMojo extends ModelMojo {
  @Inject
  FinishMojo(ProjectDependenciesResolver resolver) {
    super(resolver);
  }

  @Override
  void run(Workflows workflows) {
    workflows.finish();
  }
}
