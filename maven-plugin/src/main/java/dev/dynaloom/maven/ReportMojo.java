package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.workflow.Workflows;
import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.jspecify.annotations.Nullable;

/** Writes each table's design report, also for changes that its lock has not accepted. */
@Mojo(name = "report", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class ReportMojo extends ModelMojo {
  /** Whether to write a workload file, to be filled in, for each table that has none. */
  @Parameter(property = "dynaloom.starterWorkload", defaultValue = "false")
  private boolean starterWorkload;

  /**
   * The base branch's {@code report.json}, or its {@code target/dynaloom} folder. Each report then
   * begins with what the change costs.
   */
  @Parameter(property = "dynaloom.base")
  private @Nullable File base;

  @Inject
  ReportMojo(ProjectDependenciesResolver resolver) {
    super(resolver);
  }

  @Override
  void run(Workflows workflows) {
    workflows.report(starterWorkload, base == null ? null : base.toPath());
  }
}
