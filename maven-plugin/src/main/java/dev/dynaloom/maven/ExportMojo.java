package dev.dynaloom.maven;

import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.tools.internal.build.Compilation;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.export.Exports;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/**
 * Writes each table as CloudFormation, Terraform and a NoSQL Workbench model, and an IAM policy per
 * role.
 */
@Mojo(name = "export", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
public final class ExportMojo extends ModelMojo {
  @Inject
  ExportMojo(ProjectDependenciesResolver resolver) {
    super(resolver, LockUpdate.Mode.GENERATE);
  }

  @Override
  void run(Compilation compilation) {
    Map<Path, Exports.Result> exports = new LinkedHashMap<>();
    for (Design design : compilation.designs()) {
      String table = design.model().name();
      exports.put(
          folders().output(table),
          Exports.render(design.model(), design.plan(), folders().readWorkload(table)));
    }
    check(
        compilation,
        exports.values().stream().flatMap(export -> export.findings().stream()).toList());
    // An index that has been deployed must stay where it is, so what is exported is locked.
    writeLocks(compilation);
    exports.forEach(
        (folder, export) -> {
          TextFiles.sync(
              folder,
              export.files(),
              file -> String.valueOf(file.getFileName()).matches("iam-.*\\.json"));
          getLog().info("Exported " + String.join(", ", export.files().keySet()) + " to " + folder);
        });
  }
}
