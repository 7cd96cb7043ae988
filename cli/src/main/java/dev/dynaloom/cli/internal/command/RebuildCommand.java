package dev.dynaloom.cli.internal.command;

import static dev.dynaloom.cli.internal.command.FindingsOutput.counted;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.runtime.RebuildResult;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.aggregate.Rebuild;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "rebuild-aggregates",
    description = "Bring every aggregate in line with the values in the table.")
final class RebuildCommand implements Subcommand {
  @Mixin final JobFlags.Named flags = new JobFlags.Named();

  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table =
        invocation.table(
            names -> flags.fit(names) && !names.schema().layout().aggregates().isEmpty());
    TableJobOptions job = flags.options(table.names());
    if (job.workers() > 1 && flags.savedPlace == null) {
      throw new CommandFailure(
          "The workers of a rebuild need --saved-place NAME, with a new name for each rebuild. Otherwise they could take the shares of an abandoned one as done.");
    }
    job =
        job.withProgress(table.progress(table.confirm("rebuild the aggregates of"), job.workers()));
    RebuildResult result = table.run(Rebuild.run(table.session(), job));
    JsonObject json = table.json();
    json.addProperty("itemsCorrected", result.itemsCorrected());
    json.addProperty("groupsCorrected", result.groupsCorrected());
    json.addProperty("groupsUnchecked", result.groupsUnchecked());
    invocation.print(
        json,
        List.of(
            "Corrected "
                + counted(result.itemsCorrected(), "item")
                + " and "
                + counted(result.groupsCorrected(), "group")
                + "."
                + (result.groupsUnchecked() == 0
                    ? ""
                    : " Run it again for "
                        + counted(result.groupsUnchecked(), "group")
                        + " that changed meanwhile.")));
    return ExitStatus.cleanIf(result.groupsUnchecked() == 0);
  }

  @Override
  public boolean resumes() {
    return true;
  }
}
