package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ProgressDisplay;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.runtime.internal.op.BlockingLoop;
import dev.dynaloom.runtime.internal.op.Op;
import dev.dynaloom.runtime.internal.schema.Session;
import dev.dynaloom.runtime.internal.table.LiveTable;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** The table that a command works on. */
record ChosenTable(Invocation invocation, Session session) {
  ModelNames names() {
    return new ModelNames(session.schema());
  }

  BlockingLoop loop() {
    return new BlockingLoop(invocation.target().client());
  }

  <T> T run(Op<T> operation) {
    return loop().run(operation);
  }

  /** As in "table shop in eu-west-1 at AWS". */
  String label() {
    return "table " + session.table() + " " + invocation.target().where();
  }

  TableDescription describe() {
    return run(new LiveTable(session, "describe").describe())
        .orElseThrow(
            () ->
                new CommandFailure(
                    "There is no "
                        + label()
                        + ". Check --table and --region, or run 'create-table'."));
  }

  /** Says what is about to be done to a table that exists, and asks. Its ARN shows the account. */
  TableDescription confirm(String action) {
    TableDescription live = describe();
    ask(action + " " + label() + (live.tableArn() == null ? "" : " (" + live.tableArn() + ")"));
    return live;
  }

  void ask(String deed) {
    Terminal terminal = invocation.terminal();
    terminal.say("About to " + deed + ".");
    if (invocation.options().yes) {
      return;
    }
    String answer =
        terminal
            .ask("Go on? [y/N]")
            .orElseThrow(
                () ->
                    new CommandFailure(
                        "Nobody answered, so nothing was changed. In a script, give --yes."));
    if (!Set.of("y", "yes").contains(answer.strip().toLowerCase(Locale.ROOT))) {
      throw new CommandFailure("The answer was not yes, so nothing was changed.");
    }
  }

  /** Shows the scans of one of so many workers. */
  ProgressDisplay progress(TableDescription live, int workers) {
    double share = (double) Objects.requireNonNullElse(live.itemCount(), 0L) / workers;
    return new ProgressDisplay(invocation.terminal(), rows -> rows / share);
  }

  /** The start of a command's result. */
  JsonObject json() {
    JsonObject result = new JsonObject();
    result.addProperty("table", session.table());
    return result;
  }
}
