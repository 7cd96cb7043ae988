package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.cli.internal.shell.Interruption;
import dev.dynaloom.cli.internal.shell.LibraryLogs;
import dev.dynaloom.cli.internal.shell.Surroundings;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.internal.Release;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.ServiceConfigurationError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments, runs a command, and turns whatever it throws into a message. */
@Command(
    name = "dynaloom",
    description = "Works on the tables of the application that is on the class path.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    version = "Dynaloom " + Release.VERSION,
    abbreviateSynopsis = true,
    sortOptions = false,
    usageHelpWidth = 100,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:All is well.",
      "1:It failed, or was used wrongly.",
      "2:It ran, and has findings."
    },
    subcommands = {
      VerifyCommand.class,
      CreateTableCommand.class,
      MigrateCommand.class,
      AuditCommand.class,
      RepairCommand.class,
      RebuildCommand.class,
      EraseTenantCommand.class,
      GetCommand.class,
      QueryCommand.class,
      DumpCommand.class,
      LoadCommand.class,
      ReportCommand.class,
      ExportCommand.class,
      ImportCommand.class
    })
public final class RootCommand {
  @Mixin final SharedOptions options = new SharedOptions();

  private RootCommand() {}

  /** Returns the exit status. */
  public static int run(Surroundings surroundings, String... args) {
    RootCommand root = new RootCommand();
    // An id may begin with @.
    CommandLine parser =
        new CommandLine(root).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    Terminal terminal = new Terminal(surroundings);
    Subcommand command = null;
    try {
      requireDecoded(args);
      List<CommandLine> named = parser.parseArgs(args).asCommandLineList();
      CommandLine last = named.get(named.size() - 1);
      if (named.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
        terminal.print(parser.getCommandSpec().version()[0]);
      } else if (named.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
        last.getUsageMessage(Help.Ansi.OFF).lines().forEach(terminal::print);
      } else if (last.getCommand() instanceof Subcommand chosen) {
        command = chosen;
        return execute(chosen, new Invocation(surroundings, terminal, root.options)).code();
      } else {
        parser.getUsageMessage(Help.Ansi.OFF).lines().forEach(terminal::say);
        return ExitStatus.FAILURE.code();
      }
      terminal.flush();
      return ExitStatus.CLEAN.code();
    } catch (ParameterException e) {
      terminal.fail("Error: " + e.getMessage() + "\n" + advice(e));
    } catch (RuntimeException | LinkageError | VirtualMachineError | ServiceConfigurationError e) {
      if (Interruption.hasCome()) {
        terminal.fail(
            "Stopped."
                + (command != null && command.resumes()
                    ? " Run the same command again to go on."
                    : ""));
        return ExitStatus.STOPPED.code();
      }
      terminal.fail("Error: " + ShellWording.of(e) + (root.options.verbose ? "\n" + trace(e) : ""));
    }
    return ExitStatus.FAILURE.code();
  }

  @SuppressWarnings("try") // The logs are diverted for as long as it is open.
  private static ExitStatus execute(Subcommand command, Invocation invocation) {
    try (invocation;
        LibraryLogs logs = new LibraryLogs(invocation.terminal(), invocation.options().verbose)) {
      ExitStatus status = command.run(invocation);
      invocation.terminal().clearStatus();
      invocation.terminal().flush();
      return status;
    }
  }

  /**
   * In the POSIX locale Java replaces every letter beyond ASCII, and another id would be looked up
   * or erased.
   */
  private static void requireDecoded(String... args) {
    for (String argument : args) {
      if (argument.contains("\uFFFD")) {
        throw new CommandFailure(
            "Java could not decode the argument '"
                + argument
                + "'. Set LC_ALL=C.UTF-8, and give it in UTF-8.");
      }
    }
  }

  private static String advice(ParameterException mistake) {
    List<String> near =
        mistake instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    return (near.isEmpty() ? "" : "Did you mean " + near.get(0) + "? ")
        + "See '"
        + mistake.getCommandLine().getCommandSpec().qualifiedName()
        + " --help'.";
  }

  private static String trace(Throwable failure) {
    StringWriter text = new StringWriter();
    failure.printStackTrace(new PrintWriter(text));
    return text.toString().replace("\t", "  ");
  }
}
