package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.cli.internal.shell.ProgressDisplay;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.audit.TableAudit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

@Command(
    name = "audit",
    description = "Scan for rows that disagree with the model or with each other.")
final class AuditCommand implements Subcommand {
  @Mixin final JobFlags.Named flags = new JobFlags.Named();

  @Option(
      names = "--restart",
      description = "Forget the place that an interrupted audit saved on this machine.")
  boolean restarts;

  /**
   * Unless the place has a name, it is kept on this machine, so that a role that may only read will
   * do.
   */
  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table(flags::fit);
    TableJobOptions job = flags.options(table.names());
    if (restarts && flags.savedPlace != null) {
      throw new CommandFailure(
          "--restart does not go with --saved-place. Give the place a new name.");
    }
    TableDescription live =
        flags.savedPlace == null
            ? table.describe()
            : table.confirm("audit, and save its place in,");
    ProgressDisplay progress = table.progress(live, job.workers());
    job =
        job.withProgress(
            flags.savedPlace == null
                ? new LocalPlaces(
                    placeOf(table, live, job), restarts, invocation.terminal(), progress)
                : progress);
    return FindingsOutput.printAudit(table, table.run(TableAudit.audit(table.session(), job)));
  }

  @Override
  public boolean resumes() {
    return true;
  }

  /** A table that was made again has another. */
  private static Path placeOf(ChosenTable table, TableDescription live, TableJobOptions job) {
    String subject =
        List.of(
                table.label(),
                live.tableArn() + " " + live.creationDateTime(),
                new TreeSet<>(job.types()),
                job.worker(),
                job.workers())
            .toString();
    return table
        .invocation()
        .surroundings()
        .stateFolder()
        .resolve(
            "audit-" + UUID.nameUUIDFromBytes(subject.getBytes(StandardCharsets.UTF_8)) + ".json");
  }
}
