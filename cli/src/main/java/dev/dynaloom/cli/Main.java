package dev.dynaloom.cli;

import dev.dynaloom.cli.internal.command.RootCommand;
import dev.dynaloom.cli.internal.shell.Interruption;
import dev.dynaloom.cli.internal.shell.Surroundings;

/** Runs one command on the tables whose generated classes are on the class path. */
public final class Main {
  private Main() {}

  /** Exits with 0 if all is well, 1 after a failure, and 2 if the command has findings. */
  public static void main(String[] args) {
    Surroundings process = Surroundings.ofThisProcess();
    System.exit(Interruption.stoppingOnASignal(() -> RootCommand.run(process, args)));
  }
}
