package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.ExitStatus;

/** What the arguments ask for, once picocli has set its fields. */
interface Subcommand {
  ExitStatus run(Invocation invocation);

  /** Whether a run that is stopped leaves a place from which the next goes on. */
  default boolean resumes() {
    return false;
  }
}
