package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.runtime.TableDifference;
import dev.dynaloom.runtime.internal.table.TableComparison;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "verify", description = "Compare the live table with the code.")
final class VerifyCommand implements Subcommand {
  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table();
    List<TableDifference> differences =
        table.run(TableComparison.verify(table.session(), "verify"));
    JsonObject json = table.json();
    json.add("differences", FindingsOutput.ofDifferences(differences));
    List<String> lines =
        new ArrayList<>(
            differences.stream()
                .map(each -> each.kind() + ": " + ShellWording.of(each.message()))
                .toList());
    lines.add(
        "The "
            + table.label()
            + (differences.isEmpty() ? " is" : " is not")
            + " as the code needs it.");
    invocation.print(json, lines);
    return ExitStatus.cleanIf(differences.isEmpty());
  }
}
