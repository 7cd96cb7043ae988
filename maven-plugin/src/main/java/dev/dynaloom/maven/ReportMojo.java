package dev.dynaloom.maven;

import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.tools.internal.build.Compilation;
import dev.dynaloom.tools.internal.build.TableReport;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.workload.StarterWorkload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.ProjectDependenciesResolver;

/** Writes each table's design report, also for changes that its lock has not accepted. */
@Mojo(name = "report", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class ReportMojo extends ModelMojo {
  /** Whether to write a workload file, to be filled in, for each table that has none. */
  @Parameter(property = "dynaloom.starterWorkload", defaultValue = "false")
  private boolean starterWorkload;

  @Inject
  ReportMojo(ProjectDependenciesResolver resolver) {
    // Every change is planned, so that the report can show it; the new lock is not written.
    super(resolver, LockUpdate.Mode.ACCEPT);
  }

  @Override
  void run(Compilation compilation) {
    if (starterWorkload) {
      compilation.designs().forEach(this::writeStarter);
    }
    List<TableReport> reports = TableReport.of(compilation, folders());
    // Before the check, as the report is where a failed design is easiest to understand.
    writeReports(reports);
    check(compilation, TableReport.findings(reports));
  }

  private void writeStarter(Design design) {
    Path file = folders().workload(design.model().name());
    if (Files.exists(file)) {
      getLog().info("Kept " + file + ", which already exists.");
    } else {
      TextFiles.write(file, StarterWorkload.of(design.model(), design.plan()));
      getLog().info("Wrote " + file + ". Put in your own figures.");
    }
  }
}
