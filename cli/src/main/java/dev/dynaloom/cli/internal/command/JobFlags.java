package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.runtime.TableJobOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of work that takes as long as the table is large. */
class JobFlags {
  private static final Pattern SHARE = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

  @Option(
      names = "--rate",
      order = 50,
      paramLabel = "N",
      description = "The most rows a second for this worker. Default: ${DEFAULT-VALUE}.")
  int rate = TableJobOptions.defaults().rowsPerSecond();

  @Option(
      names = "--type",
      order = 51,
      paramLabel = "TYPE",
      split = ",",
      description = "Only these entities and edges.")
  List<String> types = new ArrayList<>();

  /** Whether a table has the types, which then picks it among several. */
  boolean fit(ModelNames names) {
    return types.stream().allMatch(type -> names.findType(type).isPresent());
  }

  TableJobOptions options(ModelNames names) {
    TableJobOptions options = TableJobOptions.defaults().withRowsPerSecond(rate);
    return types.isEmpty()
        ? options
        : options.withTypes(
            types.stream().map(type -> names.type(type).name()).toArray(String[]::new));
  }

  /** For work that several processes can share. */
  static class Shared extends JobFlags {
    @Option(
        names = "--worker",
        order = 52,
        paramLabel = "I/N",
        description = "Take share I of N, counted from 0.")
    String worker = "0/1";

    @Override
    TableJobOptions options(ModelNames names) {
      Matcher share = SHARE.matcher(worker);
      if (!share.matches()) {
        throw new CommandFailure(
            "--worker takes a share such as 3/16, counted from 0, not '" + worker + "'.");
      }
      return super.options(names)
          .withWorker(Integer.parseInt(share.group(1)), Integer.parseInt(share.group(2)));
    }
  }

  /** For work whose saved place has a name. */
  static final class Named extends Shared {
    @Option(
        names = "--saved-place",
        order = 53,
        paramLabel = "NAME",
        description = "Names the place that is saved in the table. A new name starts afresh.")
    @Nullable String savedPlace;

    @Override
    TableJobOptions options(ModelNames names) {
      return super.options(names).withSavedPlace(Objects.requireNonNullElse(savedPlace, "cli"));
    }
  }
}
