package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.workflow.Workflows;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/**
 * Writes each table as CloudFormation, Terraform and a NoSQL Workbench model, and an IAM policy per
 * role.
 */
@Mojo(name = "export", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class ExportMojo extends ModelMojo {
  @Inject
  ExportMojo(ProjectDependenciesResolver resolver) {
    super(resolver);
  }

  @Override
  void run(Workflows workflows) {
    workflows.export();
  }
}
