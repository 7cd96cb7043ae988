package dev.dynaloom.cli.internal.command;

import static dev.dynaloom.cli.internal.command.FindingsOutput.counted;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.json.PlainJson;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.erase.TenantErasure;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@Command(name = "erase-tenant", description = "Remove every row of a tenant, history included.")
final class EraseTenantCommand implements Subcommand {
  @Parameters(paramLabel = "TENANT", description = "The tenant's id.")
  String tenant = "";

  @Mixin final JobFlags.Shared flags = new JobFlags.Shared();

  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table(ModelNames::hasTenants);
    AttributeValue id = table.names().tenant(tenant);
    if (!flags.types.isEmpty()) {
      throw new CommandFailure("An erasure takes all of a tenant, so it takes no --type.");
    }
    TableJobOptions job = flags.options(table.names());
    job =
        job.withProgress(
            table.progress(
                table.confirm("erase tenant '" + tenant + "' for good from"), job.workers()));
    long rows = table.run(TenantErasure.run(table.session(), id, job));
    JsonObject json = table.json();
    json.add("tenant", PlainJson.of(id));
    json.addProperty("rowsRemoved", rows);
    invocation.print(
        json,
        List.of(
            rows == 0
                ? "Tenant '"
                    + tenant
                    + "' has no rows"
                    + (job.workers() == 1 ? "." : " in this share.")
                : "Removed "
                    + counted(rows, "row")
                    + " of tenant '"
                    + tenant
                    + "'. When the stream's consumers have caught up, run it again until it finds none."));
    return ExitStatus.CLEAN;
  }

  @Override
  public boolean resumes() {
    return true;
  }
}
