package dev.dynaloom.runtime;

import java.util.concurrent.CompletableFuture;

/** {@link Migration} with a future. */
public interface AsyncMigration {
  /** See {@link Migration#plan}. */
  MigrationPlan plan();

  /** See {@link Migration#run}. */
  CompletableFuture<MigrationResult> run(MigrationOptions options);
}
