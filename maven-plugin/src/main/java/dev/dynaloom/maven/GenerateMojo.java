package dev.dynaloom.maven;

import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.tools.internal.build.Compilation;
import dev.dynaloom.tools.internal.build.TableReport;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/** Generates each table's code and report, and records safe changes in its lock file. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class GenerateMojo extends ModelMojo {
  @Inject
  GenerateMojo(ProjectDependenciesResolver resolver) {
    super(resolver, LockUpdate.Mode.GENERATE);
  }

  @Override
  void run(Compilation compilation) {
    if (compilation.changesALock()) {
      check(compilation, compilation.workloadFindings(folders()));
      writeLocks(compilation);
      // The output comes from the lock as it now stands, so that the next run changes no byte.
      generate(compile());
    } else {
      generate(compilation);
    }
  }

  private void generate(Compilation compilation) {
    List<TableReport> reports = TableReport.of(compilation, folders());
    check(compilation, TableReport.findings(reports));
    folders().writeSources(compilation.designs());
    folders().keepOutputOf(compilation.tableNames());
    writeReports(reports);
    project.addCompileSourceRoot(folders().generatedSources().toString());
  }
}
