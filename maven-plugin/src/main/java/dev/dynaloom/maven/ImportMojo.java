package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.PluginProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.importer.Importer;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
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
            PluginProblem.BAD_PARAMETER,
            "Name the NoSQL Workbench file to import: mvn dynaloom:import -Dmodel=FILE");
      }
      if (project.getPackaging().equals("pom")) {
        throw BuildFailure.of(
            PluginProblem.BAD_PARAMETER,
            project.getArtifactId()
                + " has no sources of its own. Choose a module with --projects.");
      }
      Path file = model.toPath();
      String json =
          TextFiles.read(file)
              .orElseThrow(
                  () -> BuildFailure.at(file, PluginProblem.UNREADABLE_FILE, "it does not exist"));
      String target =
          packageName != null ? packageName : project.getGroupId().replace('-', '_') + ".model";
      Importer.Result imported = Importer.run(file.toString(), json, target);
      writeNew(imported.files());
      imported.guesses().forEach(guess -> getLog().warn("Check: " + guess));
    } catch (BuildFailure failure) {
      throw new MojoFailureException(failure.getMessage());
    }
  }

  /** Writes all the files, or none if one would be replaced. */
  private void writeNew(Map<String, String> files) {
    Path root = Path.of(project.getBuild().getSourceDirectory());
    files.forEach(
        (name, text) -> {
          if (!TextFiles.read(root.resolve(name)).orElse(text).equals(text)) {
            throw BuildFailure.at(root.resolve(name), PluginProblem.WOULD_OVERWRITE);
          }
        });
    files.forEach(
        (name, text) -> {
          TextFiles.write(root.resolve(name), text);
          getLog().info("Wrote " + root.resolve(name));
        });
  }
}
