package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.ExitStatus;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Write each table's design report, from the sources.")
final class ReportCommand implements Subcommand {
  @Option(
      names = "--base",
      paramLabel = "PATH",
      description =
          "The base branch's report.json, or its dynaloom folder, to show what the change costs.")
  @Nullable Path base;

  @Option(
      names = "--starter-workload",
      description = "Write a workload file for each table that has none.")
  boolean starterWorkload;

  @Mixin final ProjectFlags project = new ProjectFlags();

  @Override
  public ExitStatus run(Invocation invocation) {
    return project.run(invocation, workflows -> workflows.report(starterWorkload, base));
  }
}
