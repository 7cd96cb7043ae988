package dev.dynaloom.cli.internal.command;

import static dev.dynaloom.cli.internal.command.FindingsOutput.counted;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.runtime.MigrationOptions;
import dev.dynaloom.runtime.MigrationPlan;
import dev.dynaloom.runtime.MigrationResult;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.migrate.MigrationPlanner;
import dev.dynaloom.runtime.internal.migrate.MigrationRun;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "migrate",
    description = "Bring the table's indexes and rows in line with the code.")
final class MigrateCommand implements Subcommand {
  @Option(names = "--plan", description = "Only print the steps and their cost.")
  boolean onlyPlans;

  @Option(
      names = "--old-writers-stopped",
      description = "Make the final pass: your word that no older code writes any more.")
  boolean oldWritersStopped;

  @Option(
      names = "--no-table-changes",
      description = "Leave indexes, TTL and the stream to your infrastructure code.")
  boolean leavesTable;

  @Mixin final JobFlags.Shared flags = new JobFlags.Shared();

  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table(flags::fit);
    TableJobOptions job = flags.options(table.names());
    MigrationPlan plan = table.run(MigrationPlanner.plan(table.session()));
    List<String> steps = ShellWording.of(plan.toString()).lines().toList();
    if (onlyPlans) {
      invocation.print(json(table, plan), steps);
      return ExitStatus.cleanIf(plan.obstacles().isEmpty());
    }
    if (!plan.obstacles().isEmpty()) {
      throw new CommandFailure(
          "The " + table.label() + " cannot be migrated yet.\n" + String.join("\n", steps));
    }
    steps.forEach(invocation.terminal()::say);
    String action =
        oldWritersStopped
            ? "make the final pass of a migration of"
            : "make an early pass of a migration of";
    MigrationOptions options =
        MigrationOptions.defaults()
            .withJob(job.withProgress(table.progress(table.confirm(action), job.workers())));
    options = oldWritersStopped ? options.withOldWritersStopped() : options;
    options = leavesTable ? options.withoutTableChanges() : options;
    return print(table, table.run(new MigrationRun(table.session(), options).run()));
  }

  @Override
  public boolean resumes() {
    return !onlyPlans;
  }

  private static JsonObject json(ChosenTable table, MigrationPlan plan) {
    JsonObject json = table.json();
    JsonArray steps = new JsonArray();
    plan.steps().forEach(steps::add);
    json.add("steps", steps);
    json.add("obstacles", FindingsOutput.ofDifferences(plan.obstacles()));
    json.addProperty("rows", plan.rows());
    json.addProperty("readUnits", plan.readUnits());
    json.addProperty("writeUnits", plan.writeUnits());
    return json;
  }

  private static ExitStatus print(ChosenTable table, MigrationResult result) {
    JsonObject json = table.json();
    json.addProperty("status", result.status().name());
    json.addProperty("rowsScanned", result.rowsScanned());
    json.addProperty("rowsMended", result.rowsMended());
    json.addProperty("unresolvedCount", result.unresolvedCount());
    json.add("unresolved", FindingsOutput.ofFindings(result.unresolved()));
    List<String> lines = FindingsOutput.lines("", result.unresolved(), result.unresolvedCount());
    lines.add(
        "Scanned "
            + counted(result.rowsScanned(), "row")
            + ", and mended "
            + counted(result.rowsMended(), "row")
            + ".");
    lines.add(result.status() + ": " + next(result.status()));
    table.invocation().print(json, lines);
    return ExitStatus.cleanIf(result.status() != MigrationResult.Status.UNRESOLVED);
  }

  private static String next(MigrationResult.Status status) {
    return switch (status) {
      case COMPLETE -> "nothing is left to do.";
      case AWAITING_FINAL_PASS ->
          "once no older code writes, run it again with --old-writers-stopped.";
      case AWAITING_OTHER_WORKERS -> "this share is done. The last worker to finish ends the pass.";
      case UNRESOLVED ->
          "deal with the findings, here or at another worker, and run that share again.";
    };
  }
}
