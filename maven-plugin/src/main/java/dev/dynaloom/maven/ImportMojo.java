package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.importer.ImportSource;
import dev.dynaloom.tools.internal.workflow.ImportWorkflow;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.jspecify.annotations.Nullable;

/** Turns a NoSQL Workbench model into annotated records among the project's sources. */
@Mojo(name = "import", aggregator = true, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class ImportMojo extends AbstractMojo {
  /** The model's JSON file. */
  @Parameter(property = "model")
  private @Nullable File model;

  /** The package to write to. Defaults to the project's group id followed by {@code .model}. */
  @Parameter(property = "package")
  private @Nullable String packageName;

  @Parameter(defaultValue = "${project}", readonly = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true)
  private MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true)
  private MojoExecution execution;

  private final ProjectDependenciesResolver resolver;

  @Inject
  ImportMojo(ProjectDependenciesResolver resolver) {
    this.resolver = resolver;
  }

  @Override
  public void execute() throws MojoFailureException {
    try {
      if (model == null) {
        throw BuildFailure.of(
            BuildProblem.BAD_PARAMETER,
            "Name the NoSQL Workbench file to import: mvn dynaloom:import -Dmodel=FILE");
      }
      if (project.getPackaging().equals("pom")) {
        throw BuildFailure.of(
            BuildProblem.BAD_PARAMETER,
            project.getArtifactId()
                + " has no sources of its own. Choose a module with --projects.");
      }
      String target =
          packageName != null ? packageName : project.getGroupId().replace('-', '_') + ".model";
      Path root = Path.of(project.getBuild().getSourceDirectory());
      ImportWorkflow.run(
          MavenHost.of(getLog()),
          ImportSource.workbench(model.toPath()),
          target,
          root,
          classPath(root));
    } catch (BuildFailure failure) {
      throw new MojoFailureException(failure.getMessage());
    }
  }

  /** A project may import before it depends on the runtime. Its rows then go unchecked. */
  private List<Path> classPath(Path root) {
    try {
      return new ProjectSources(session, resolver)
          .find(project, root, execution.getVersion())
          .classPath();
    } catch (BuildFailure failure) {
      getLog().warn(failure.getMessage());
      return List.of();
    }
  }
}
