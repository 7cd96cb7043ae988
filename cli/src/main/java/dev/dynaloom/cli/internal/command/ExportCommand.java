package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.tools.internal.workflow.Workflows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "export",
    description = "Write CloudFormation, Terraform, IAM policies and a Workbench model.")
final class ExportCommand implements Subcommand {
  @Mixin final ProjectFlags project = new ProjectFlags();

  @Override
  public ExitStatus run(Invocation invocation) {
    return project.run(invocation, Workflows::export);
  }
}
