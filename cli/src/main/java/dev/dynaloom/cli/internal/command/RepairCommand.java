package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.audit.TableAudit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "repair", description = "Audit the table, and mend what can be mended.")
final class RepairCommand implements Subcommand {
  @Mixin final JobFlags.Named flags = new JobFlags.Named();

  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table(flags::fit);
    TableJobOptions job = flags.options(table.names());
    job = job.withProgress(table.progress(table.confirm("repair"), job.workers()));
    return FindingsOutput.printRepair(table, table.run(TableAudit.repair(table.session(), job)));
  }

  @Override
  public boolean resumes() {
    return true;
  }
}
