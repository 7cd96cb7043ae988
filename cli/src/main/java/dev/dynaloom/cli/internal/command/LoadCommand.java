package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.cli.internal.shell.ProgressDisplay;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.cli.internal.shell.Visible;
import dev.dynaloom.cli.internal.transfer.LoadInput;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.TableLoadOptions;
import dev.dynaloom.runtime.TableLoadResult;
import dev.dynaloom.runtime.internal.store.StreamLoad;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "load", description = "Store the values of a dump, or of seed data in its form.")
final class LoadCommand implements Subcommand {
  private static final int MOST_LISTED = 10_000;

  @Parameters(paramLabel = "FILE", description = "JSON Lines, or - for the standard input.")
  Path file = Path.of("-");

  @Option(
      names = "--existing",
      paramLabel = "WHAT",
      description = "If another value has the id: refuse (the default), skip or replace.")
  TableLoadOptions.Existing existing = TableLoadOptions.Existing.REFUSE;

  @Option(
      names = "--keep-going",
      description = "Name each bad line, and go on. Default: stop at the first.")
  boolean keepsGoing;

  @Mixin final JobFlags.Shared flags = new JobFlags.Shared();

  private final JsonArray listed = new JsonArray();
  private final Set<Long> listedLines = new HashSet<>();
  private long badLines;

  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table(flags::fit);
    TableJobOptions job = flags.options(table.names());
    if (readsStandardInput() && !invocation.options().yes) {
      throw new CommandFailure(
          "The values come from the standard input, so no answer can. Give --yes.");
    }
    try (InputStream bytes =
        readsStandardInput() ? invocation.surroundings().in() : Files.newInputStream(file)) {
      return load(table, bytes, job);
    } catch (IOException e) {
      throw CommandFailure.cannot("read " + file, e);
    }
  }

  @Override
  public boolean resumes() {
    return true;
  }

  private ExitStatus load(ChosenTable table, InputStream bytes, TableJobOptions job)
      throws IOException {
    Terminal terminal = table.invocation().terminal();
    AtomicReference<LoadInput.BadLine> stop = new AtomicReference<>();
    LoadInput input =
        new LoadInput(
            table.names(),
            bytes,
            bad -> {
              if (!keepsGoing) {
                stop.set(bad);
              } else if (job.worker() == 0) {
                // A line that is no value is in no share, so the first worker tells of it.
                note(terminal, bad);
              }
              return keepsGoing;
            });
    table.confirm(
        "load "
            + (readsStandardInput() ? "the standard input" : file)
            + (existing == TableLoadOptions.Existing.REPLACE
                ? ", replacing values that exist,"
                : "")
            + " into");
    boolean isFile = !readsStandardInput() && Files.isRegularFile(file);
    double size = isFile ? (double) Files.size(file) : 0;
    TableJobOptions watched =
        job.withProgress(
            new ProgressDisplay(terminal, values -> (double) input.charactersRead() / size));
    // A run that went past bad lines saves no place, or the next would end clean without them.
    TableLoadOptions options =
        TableLoadOptions.defaults()
            .withExisting(existing)
            .withJob(isFile && !keepsGoing ? watched.withSavedPlace(placeName()) : watched)
            .withFailureHandler(
                (line, failure) ->
                    refuse(terminal, new LoadInput.BadLine((Long) line, reason(failure))));
    StreamLoad load = new StreamLoad(table.session(), input.values(), options);
    TableLoadResult result = table.run(load.run());
    LoadInput.BadLine stoppedAt = stop.get();
    if (stoppedAt != null) {
      throw stopped(stoppedAt);
    }
    return print(table, result, load.passedOver());
  }

  private void refuse(Terminal terminal, LoadInput.BadLine bad) {
    if (!keepsGoing) {
      throw stopped(bad);
    }
    note(terminal, bad);
  }

  private synchronized void note(Terminal terminal, LoadInput.BadLine bad) {
    // A value of a large circle is stored in two halves, which can both fail.
    if (listedLines.contains(bad.line())) {
      return;
    }
    terminal.say(describe(bad));
    if (++badLines <= MOST_LISTED) {
      listedLines.add(bad.line());
      JsonObject json = new JsonObject();
      json.addProperty("line", bad.line());
      json.addProperty("message", bad.message());
      listed.add(json);
    }
  }

  private CommandFailure stopped(LoadInput.BadLine bad) {
    return new CommandFailure(
        Visible.of(describe(bad))
            + "\nThe load has stopped, and what it stored stays. Correct the line and run it again, or give --keep-going.");
  }

  private String describe(LoadInput.BadLine bad) {
    return (readsStandardInput() ? "line " : file + ", line ") + bad.line() + ": " + bad.message();
  }

  private static String reason(RuntimeException failure) {
    return ShellWording.of(failure)
        + (failure instanceof NotFoundException
            ? ". A value must come after those that it refers to"
            : "");
  }

  private ExitStatus print(ChosenTable table, TableLoadResult result, long passedOver) {
    JsonObject json = table.json();
    json.addProperty("created", result.created());
    json.addProperty("replaced", result.replaced());
    json.addProperty("skipped", result.skipped());
    json.addProperty("passedOver", passedOver);
    json.addProperty("failed", badLines);
    json.add("failures", listed);
    if (!table.session().layout().aggregates().isEmpty()) {
      table
          .invocation()
          .terminal()
          .say(
              "Note: aggregates count these values once the stream's consumer, or 'rebuild-aggregates', has run.");
    }
    table
        .invocation()
        .print(
            json,
            List.of(
                String.format(
                        Locale.ROOT,
                        "%,d created, %,d replaced, %,d skipped, %,d failed.",
                        result.created(),
                        result.replaced(),
                        result.skipped(),
                        badLines)
                    + (passedOver == 0
                        ? ""
                        : String.format(
                            Locale.ROOT,
                            " It went on after the %,d values of an earlier run. If any were deleted since, load the file once more.",
                            passedOver))));
    return ExitStatus.cleanIf(badLines == 0);
  }

  /** A file that has been edited starts from its first line. */
  private String placeName() throws IOException {
    try (CheckedInputStream content =
        new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      long size = content.transferTo(OutputStream.nullOutputStream());
      return "cli-" + existing + "-" + size + "-" + content.getChecksum().getValue();
    }
  }

  private boolean readsStandardInput() {
    return file.toString().equals("-");
  }
}
