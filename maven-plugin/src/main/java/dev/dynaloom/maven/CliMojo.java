package dev.dynaloom.maven;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.workflow.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Compiles the project, and runs the command line on it in a process of its own. */
@Mojo(
    name = "cli",
    requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
    threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class CliMojo extends AbstractMojo {
  private static final String PIECE = "\"([^\"]*)\"|'([^']*)'|([^\\s\"']+)";

  /** The command and its options. Quotes keep spaces within an argument. */
  @Parameter(property = "args", defaultValue = "--help")
  private String args;

  /** The folder of the lock and workload files. */
  @Parameter(property = "dynaloom.dir", defaultValue = "${project.basedir}/src/main/dynaloom")
  private File dir;

  /** Whether to do nothing. */
  @Parameter(property = "dynaloom.skip", defaultValue = "false")
  private boolean skip;

  @Parameter(defaultValue = "${project}", readonly = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true)
  private MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true)
  private MojoExecution execution;

  private final RepositorySystem repositories;

  @Inject
  CliMojo(RepositorySystem repositories) {
    this.repositories = repositories;
  }

  @Override
  public void execute() throws MojoFailureException {
    if (skip || ModelMojo.hasNoModel(project, session, execution)) {
      getLog().info("Skipped.");
      return;
    }
    try {
      ProcessBuilder java = new ProcessBuilder(command()).inheritIO();
      // Windows limits the length of a command, but hardly of a variable.
      java.environment().put("CLASSPATH", classPath());
      int status = await(java.start());
      if (status != 0) {
        throw new MojoFailureException(
            "dynaloom "
                + args
                + " ended with status "
                + status
                + (status == 2 ? ": it has findings." : "."));
      }
    } catch (BuildFailure failure) {
      throw new MojoFailureException(failure.getMessage());
    } catch (IOException e) {
      throw new MojoFailureException("Cannot start Java: " + e.getMessage());
    }
  }

  /** Splits as a shell does, but leaves backslashes, which Windows has in its paths. */
  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    Matcher word = Pattern.compile("\\G\\s*((?:" + PIECE + ")++)").matcher(line);
    int end = 0;
    while (word.find()) {
      words.add(word.group(1).replaceAll(PIECE, "$1$2$3"));
      end = word.end();
    }
    if (!line.substring(end).isBlank()) {
      throw BuildFailure.of(BuildProblem.BAD_PARAMETER, "A quote in -Dargs is not closed: " + line);
    }
    return words;
  }

  private List<String> command() {
    Path build = Path.of(project.getBuild().getDirectory());
    Path generated = new Folders(dir.toPath(), build).generatedSources();
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Ddynaloom.dir=" + dir,
                "-Ddynaloom.buildDir=" + build,
                "-Ddynaloom.encoding=" + ProjectSources.encoding(project),
                "-Ddynaloom.sources="
                    + ProjectSources.roots(project).stream()
                        .filter(root -> !root.equals(generated))
                        .map(Path::toString)
                        .collect(Collectors.joining(File.pathSeparator))));
    session.getUserProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("aws."))
        .sorted()
        .forEach(
            name -> command.add("-D" + name + "=" + session.getUserProperties().getProperty(name)));
    command.add("dev.dynaloom.cli.Main");
    command.addAll(split(args));
    return command;
  }

  /**
   * The command line is fetched only now, so that no other goal depends on it. It takes the runtime
   * and the SDK from the project, and comes first, since the project may have older versions of its
   * other libraries.
   */
  private String classPath() {
    Dependency cli =
        new Dependency(
                new DefaultArtifact("dev.dynaloom:dynaloom-cli:" + execution.getVersion()),
                "runtime")
            .setExclusions(List.of(new Exclusion("dev.dynaloom", "dynaloom-runtime", "*", "*")));
    CollectRequest wanted =
        new CollectRequest(List.of(cli), List.of(), project.getRemotePluginRepositories());
    try {
      List<String> entries = new ArrayList<>();
      repositories
          .resolveDependencies(session.getRepositorySession(), new DependencyRequest(wanted, null))
          .getArtifactResults()
          .forEach(result -> entries.add(result.getArtifact().getFile().toString()));
      entries.add(project.getBuild().getOutputDirectory());
      project.getArtifacts().stream()
          .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
          .forEach(artifact -> entries.add(artifact.getFile().toString()));
      return String.join(File.pathSeparator, entries);
    } catch (DependencyResolutionException e) {
      throw BuildFailure.of(
          BuildProblem.UNRESOLVED_DEPENDENCIES, "dynaloom-cli", String.valueOf(e.getMessage()));
    }
  }

  /** If Maven is stopped, the command is too, and has time to say so. */
  private static int await(Process process) {
    Thread stop =
        new Thread(
            () -> {
              process.destroy();
              process.onExit().join();
            });
    Runtime.getRuntime().addShutdownHook(stop);
    return process.onExit().join().exitValue();
  }
}
