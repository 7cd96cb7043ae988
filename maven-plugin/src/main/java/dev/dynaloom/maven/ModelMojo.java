package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.workflow.Folders;
import dev.dynaloom.tools.internal.workflow.Sources;
import dev.dynaloom.tools.internal.workflow.Workflows;
import java.io.File;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;

/** A goal that runs one of the {@link Workflows} on the module's sources. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class ModelMojo extends AbstractMojo {
  /** The folder of the lock and workload files. */
  @Parameter(property = "dynaloom.dir", defaultValue = "${project.basedir}/src/main/dynaloom")
  private File dir;

  /** Whether to fail on any warning that is not suppressed. */
  @Parameter(property = "dynaloom.warningsAsErrors", defaultValue = "false")
  private boolean warningsAsErrors;

  /** Whether to do nothing. */
  @Parameter(property = "dynaloom.skip", defaultValue = "false")
  private boolean skip;

  @Parameter(defaultValue = "${project}", readonly = true)
  MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true)
  private MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true)
  private MojoExecution execution;

  private final ProjectDependenciesResolver resolver;

  ModelMojo(ProjectDependenciesResolver resolver) {
    this.resolver = resolver;
  }

  abstract void run(Workflows workflows);

  @Override
  public final void execute() throws MojoFailureException {
    if (skip || hasNoModel(project, session, execution)) {
      getLog().info("Skipped.");
      return;
    }
    try {
      Sources sources =
          new ProjectSources(session, resolver)
              .find(project, folders().generatedSources(), execution.getVersion());
      run(new Workflows(MavenHost.of(getLog()), sources, folders(), warningsAsErrors));
    } catch (BuildFailure failure) {
      throw new MojoFailureException(failure.getMessage());
    }
  }

  /** A goal named on the command line runs in every module, also those without this plugin. */
  static boolean hasNoModel(MavenProject project, MavenSession session, MojoExecution execution) {
    return project.getPackaging().equals("pom")
        || (session.getProjects().size() > 1
            && project.getPlugin(execution.getPlugin().getKey()) == null);
  }

  Folders folders() {
    return new Folders(dir.toPath(), Path.of(project.getBuild().getDirectory()));
  }
}
