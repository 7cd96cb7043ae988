package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.workflow.Workflows;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/** Generates each table's code and report, and records safe changes in its lock file. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class GenerateMojo extends ModelMojo {
  @Inject
  GenerateMojo(ProjectDependenciesResolver resolver) {
    super(resolver);
  }

  @Override
  void run(Workflows workflows) {
    workflows.generate();
    project.addCompileSourceRoot(folders().generatedSources().toString());
  }
}
