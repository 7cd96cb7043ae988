package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.workflow.ImportWorkflow;
import java.io.File;
import java.nio.file.Path;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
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
      ImportWorkflow.run(MavenHost.of(getLog()), model.toPath(), target, root);
    } catch (BuildFailure failure) {
      throw new MojoFailureException(failure.getMessage());
    }
  }
}
