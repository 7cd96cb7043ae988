package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.runtime.internal.table.LiveTable;
import dev.dynaloom.runtime.internal.table.TableCreation;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "create-table",
    description = "Create the table with on-demand billing, unless it exists.")
final class CreateTableCommand implements Subcommand {
  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table();
    boolean isNew = table.run(new LiveTable(table.session(), "createTable").describe()).isEmpty();
    table.ask((isNew ? "create " : "complete the set-up of ") + table.label());
    table.run(new TableCreation(table.session()).run());
    JsonObject json = table.json();
    json.addProperty("created", isNew);
    String name = table.session().table();
    invocation.print(
        json,
        List.of(isNew ? "Created table " + name + "." : "Table " + name + " exists already."));
    return ExitStatus.CLEAN;
  }

  @Override
  public boolean resumes() {
    return true;
  }
}
