package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonElement;
import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.app.TableChoice;
import dev.dynaloom.cli.internal.app.TableFinder;
import dev.dynaloom.cli.internal.shell.Surroundings;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One run of a command: its options, its terminal, and a client that is made only if it is needed.
 */
final class Invocation implements AutoCloseable {
  private final Surroundings surroundings;
  private final Terminal terminal;
  private final SharedOptions options;
  private @Nullable AwsTarget target;

  Invocation(Surroundings surroundings, Terminal terminal, SharedOptions options) {
    this.surroundings = surroundings;
    this.terminal = terminal;
    this.options = options;
  }

  Surroundings surroundings() {
    return surroundings;
  }

  Terminal terminal() {
    return terminal;
  }

  SharedOptions options() {
    return options;
  }

  AwsTarget target() {
    if (target == null) {
      target = AwsTarget.of(options);
    }
    return target;
  }

  ChosenTable table() {
    return table(names -> true);
  }

  /** The test picks among several tables, if the options do not. */
  ChosenTable table(Predicate<ModelNames> fits) {
    Schema schema =
        new TableChoice(options.model, options.table)
            .among(
                TableFinder.find(surroundings.classes()), each -> fits.test(new ModelNames(each)));
    TableOptions defaults = TableOptions.defaults();
    return new ChosenTable(
        this,
        Session.of(
            schema, options.table == null ? defaults : defaults.withTableName(options.table)));
  }

  /** Prints one result, in the form that was asked for. */
  void print(JsonElement json, List<String> lines) {
    if (options.json) {
      terminal.print(json);
    } else {
      lines.forEach(terminal::print);
    }
  }

  @Override
  public void close() {
    if (target != null) {
      target.client().close();
    }
  }
}
