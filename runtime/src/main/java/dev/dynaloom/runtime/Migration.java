package dev.dynaloom.runtime;

/** The work that brings a live table in line with this code. Nothing changes until it is run. */
public interface Migration {
  /** The steps, what would stop them, and their cost. */
  MigrationPlan plan();

  /**
   * Does the work, beside any other readers and writers. It keeps its place in the table, so a run
   * with the same options carries on where an interrupted one stopped.
   *
   * @throws DynaloomException before any change, if the table differs in a way that no migration
   *     mends
   */
  MigrationResult run(MigrationOptions options);
}
