package dev.dynaloom.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** {@link TableMaintenance} with futures. A failure completes the future, and is never thrown. */
public interface AsyncTableMaintenance {
  /**
   * See {@link TableMaintenance#load}. The stream is read on a thread of Dynaloom's, so it may
   * block.
   */
  CompletableFuture<TableLoadResult> load(Stream<?> values, TableLoadOptions options);

  /** See {@link TableMaintenance#purge}. */
  CompletableFuture<Void> purge(ItemKey<?> key);
}
