package dev.dynaloom.runtime;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Settings for work that takes as long as the table is large: an audit, a repair, a rebuild of
 * aggregates, a migration, a load or an erasure. Immutable: each {@code with} method returns a
 * changed copy.
 */
public final class TableJobOptions {
  private static final int MAX_WORKERS = 1000;
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.-]{1,255}");
  private static final TableJobOptions DEFAULTS = new TableJobOptions();

  private int rowsPerSecond = 1000;
  private Set<String> types = Set.of();
  private int worker;
  private int workers = 1;
  private Consumer<TableJobProgress> progress = ignored -> {};
  private @Nullable String savedPlace;

  private TableJobOptions() {}

  /** One worker, every type, and 1,000 rows a second. */
  public static TableJobOptions defaults() {
    return DEFAULTS;
  }

  /** Bounds the rows that this worker looks at in a second. */
  public TableJobOptions withRowsPerSecond(int rowsPerSecond) {
    if (rowsPerSecond < 1) {
      throw new IllegalArgumentException(
          "The rate must be at least 1 row a second, not " + rowsPerSecond);
    }
    return with(copy -> copy.rowsPerSecond = rowsPerSecond);
  }

  /**
   * Works only on these entities and edges, by their stored names. A scan still reads every row.
   */
  public TableJobOptions withTypes(String... types) {
    if (types.length == 0) {
      throw new IllegalArgumentException(
          "Name at least one type. Without withTypes, all are taken");
    }
    return with(copy -> copy.types = Set.copyOf(List.of(types)));
  }

  /** Takes one share of the work. Every number from 0 to {@code workers - 1} must be run. */
  public TableJobOptions withWorker(int worker, int workers) {
    if (worker < 0 || worker >= workers || workers > MAX_WORKERS) {
      throw new IllegalArgumentException(
          "There is no worker "
              + worker
              + " of "
              + workers
              + ": workers count from 0, and there are at most "
              + MAX_WORKERS);
    }
    return with(
        copy -> {
          copy.worker = worker;
          copy.workers = workers;
        });
  }

  /** Reports each step and each page of rows, one call at a time. What it throws stops the run. */
  public TableJobOptions withProgress(Consumer<TableJobProgress> progress) {
    return with(copy -> copy.progress = Objects.requireNonNull(progress, "progress"));
  }

  /**
   * Saves the job's place in the table after each page, so that a run with the same name, types and
   * worker goes on where an interrupted one stopped. The place is removed when the job ends, and
   * counts for seven days otherwise.
   */
  public TableJobOptions withSavedPlace(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "The name of a saved place is 1 to 255 letters, digits, '_', '.' and '-', not \""
              + name
              + "\"");
    }
    return with(copy -> copy.savedPlace = name);
  }

  /** See {@link #withRowsPerSecond}. */
  public int rowsPerSecond() {
    return rowsPerSecond;
  }

  /** See {@link #withTypes}. None stands for all. */
  public Set<String> types() {
    return types;
  }

  /** See {@link #withWorker}. */
  public int worker() {
    return worker;
  }

  /** See {@link #withWorker}. */
  public int workers() {
    return workers;
  }

  /** See {@link #withProgress}. */
  public Consumer<TableJobProgress> progress() {
    return progress;
  }

  /** See {@link #withSavedPlace}. */
  public Optional<String> savedPlace() {
    return Optional.ofNullable(savedPlace);
  }

  private TableJobOptions with(Consumer<TableJobOptions> change) {
    TableJobOptions copy = new TableJobOptions();
    copy.rowsPerSecond = rowsPerSecond;
    copy.types = types;
    copy.worker = worker;
    copy.workers = workers;
    copy.progress = progress;
    copy.savedPlace = savedPlace;
    change.accept(copy);
    return copy;
  }
}
