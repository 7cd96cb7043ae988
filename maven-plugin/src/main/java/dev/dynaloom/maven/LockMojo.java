package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.workflow.Workflows;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/** Records every change in the lock files, also those that need a backfill or break stored data. */
@Mojo(name = "lock", threadSafe = true)
public final class LockMojo extends ModelMojo {
  @Inject
  LockMojo(ProjectDependenciesResolver resolver) {
    super(resolver);
  }

  @Override
  void run(Workflows workflows) {
    workflows.lock();
  }
}
