package dev.dynaloom.maven;

import dev.dynaloom.processor.internal.lock.LockUpdate;
import dev.dynaloom.tools.internal.build.Compilation;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.ProjectDependenciesResolver;

/** Records every change in the lock files, also those that need a backfill or break stored data. */
@Mojo(name = "lock", threadSafe = true)
public final class LockMojo extends ModelMojo {
  @Inject
  LockMojo(ProjectDependenciesResolver resolver) {
    super(resolver, LockUpdate.Mode.ACCEPT);
  }

  @Override
  void run(Compilation compilation) {
    check(compilation, List.of());
    writeLocks(compilation);
    if (!compilation.changesALock()) {
      getLog().info("Nothing has changed.");
    }
  }
}
