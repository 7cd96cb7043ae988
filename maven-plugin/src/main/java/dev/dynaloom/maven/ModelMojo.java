package dev.dynaloom.maven;

import dev.dynaloom.processor.internal.diagnostic.Diagnostic;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.Compilation;
import dev.dynaloom.tools.internal.build.Folders;
import dev.dynaloom.tools.internal.build.PluginProblem;
import dev.dynaloom.tools.internal.build.Sources;
import dev.dynaloom.tools.internal.build.TableReport;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;

/** A goal that compiles the module's tables in memory, then does something with the result. */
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
  private final LockUpdate.Mode lockMode;
  private final Set<String> printedWarnings = new HashSet<>();

  ModelMojo(ProjectDependenciesResolver resolver, LockUpdate.Mode lockMode) {
    this.resolver = resolver;
    this.lockMode = lockMode;
  }

  abstract void run(Compilation compilation);

  @Override
  public final void execute() throws MojoFailureException {
    if (skip || project.getPackaging().equals("pom") || isBystander()) {
      getLog().info("Skipped.");
      return;
    }
    try {
      run(compile());
    } catch (BuildFailure failure) {
      throw new MojoFailureException(failure.getMessage());
    }
  }

  Compilation compile() {
    Sources sources =
        new ProjectSources(session, resolver)
            .find(project, folders().generatedSources(), execution.getVersion());
    Compilation compilation = Compilation.run(sources, folders(), lockMode, warningsAsErrors);
    if (compilation.tables().isEmpty()) {
      throw BuildFailure.of(PluginProblem.NO_TABLE, sources.roots());
    }
    return compilation;
  }

  /** A goal named on the command line runs in every module, also those without this plugin. */
  private boolean isBystander() {
    return session.getProjects().size() > 1
        && project.getPlugin(execution.getPlugin().getKey()) == null;
  }

  Folders folders() {
    return new Folders(dir.toPath(), Path.of(project.getBuild().getDirectory()));
  }

  /** Prints the warnings of the compiler and of the workload, and fails if either has errors. */
  void check(Compilation compilation, List<Diagnostic> workloadFindings) {
    Diagnostics all = new Diagnostics(warningsAsErrors);
    compilation.diagnostics().forEach(all::add);
    workloadFindings.forEach(all::add);
    List<Diagnostic> diagnostics = all.all();
    diagnostics.stream()
        .filter(found -> !found.isError())
        .map(Diagnostic::toString)
        .filter(printedWarnings::add)
        .forEach(getLog()::warn);
    List<String> errors =
        diagnostics.stream().filter(Diagnostic::isError).map(Diagnostic::toString).toList();
    if (!errors.isEmpty()) {
      throw new BuildFailure(
          errors.size()
              + (errors.size() == 1 ? " error\n" : " errors\n")
              + String.join("\n", errors)
              + "\n");
    }
  }

  void writeReports(List<TableReport> reports) {
    reports.forEach(report -> report.write().forEach(getLog()::info));
  }

  void writeLocks(Compilation compilation) {
    for (Design design : compilation.designs()) {
      if (design.newLock() != null) {
        Path file = folders().lock(design.model().name());
        TextFiles.write(file, design.newLock());
        getLog().info("Wrote " + file + ". Commit it.");
        design.plan().lock().changes().forEach(change -> getLog().info("  " + change));
      }
    }
  }
}
