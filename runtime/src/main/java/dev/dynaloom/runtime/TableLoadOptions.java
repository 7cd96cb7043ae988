package dev.dynaloom.runtime;

import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Settings for {@link TableMaintenance#load}. Immutable: each {@code with} method returns a changed
 * copy.
 */
public final class TableLoadOptions {
  /** What to do where another value is stored under the key. An equal one is always skipped. */
  public enum Existing {
    /** Fail with {@link AlreadyExistsException}. */
    REFUSE,
    /** Keep the stored value. */
    SKIP,
    /**
     * Store the new value, with a version above the stored one's. It is refused for
     * {@code @AppendOnly}.
     */
    REPLACE
  }

  private static final TableLoadOptions DEFAULTS =
      new TableLoadOptions(
          Existing.REFUSE,
          TableJobOptions.defaults(),
          (value, failure) -> {
            throw failure;
          });

  private final Existing existing;
  private final TableJobOptions job;
  private final BiConsumer<Object, RuntimeException> failureHandler;

  private TableLoadOptions(
      Existing existing, TableJobOptions job, BiConsumer<Object, RuntimeException> failureHandler) {
    this.existing = Objects.requireNonNull(existing, "existing");
    this.job = Objects.requireNonNull(job, "job");
    this.failureHandler = Objects.requireNonNull(failureHandler, "failureHandler");
  }

  /** Takes 1,000 values a second, refuses those that exist, and stops at the first failure. */
  public static TableLoadOptions defaults() {
    return DEFAULTS;
  }

  /** Says what becomes of a value that exists. */
  public TableLoadOptions withExisting(Existing existing) {
    return new TableLoadOptions(existing, job, failureHandler);
  }

  /** Sets the rate, the types, the worker, a listener and a saved place. A row is a value here. */
  public TableLoadOptions withJob(TableJobOptions job) {
    return new TableLoadOptions(existing, job, failureHandler);
  }

  /**
   * Hands over each value that cannot be stored, one call at a time, and goes on with the next.
   * What it throws stops the load. So does a failure that is not the value's fault, such as
   * throttling that lasts.
   */
  public TableLoadOptions withFailureHandler(BiConsumer<Object, RuntimeException> failureHandler) {
    return new TableLoadOptions(existing, job, failureHandler);
  }

  /** See {@link #withExisting}. */
  public Existing existing() {
    return existing;
  }

  /** See {@link #withJob}. */
  public TableJobOptions job() {
    return job;
  }

  /** See {@link #withFailureHandler}. */
  public BiConsumer<Object, RuntimeException> failureHandler() {
    return failureHandler;
  }
}
