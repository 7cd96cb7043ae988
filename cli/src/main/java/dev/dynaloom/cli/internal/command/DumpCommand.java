package dev.dynaloom.cli.internal.command;

import static dev.dynaloom.cli.internal.command.FindingsOutput.counted;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.cli.internal.transfer.DumpOrder;
import dev.dynaloom.cli.internal.transfer.DumpScan;
import dev.dynaloom.cli.internal.transfer.DumpSpool;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.TableJobOptions;
import dev.dynaloom.runtime.internal.job.Job;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

@Command(
    name = "dump",
    description = "Write the values of the table, of some types or of a tenant as JSON Lines.")
final class DumpCommand implements Subcommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write a file, which appears once it is whole. Default: the standard output.")
  @Nullable Path output;

  @Option(names = "--tenant", paramLabel = "ID", description = "Only this tenant's values.")
  @Nullable String tenant;

  @Mixin final JobFlags flags = new JobFlags();

  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table =
        invocation.table(names -> flags.fit(names) && (tenant == null || names.hasTenants()));
    TableJobOptions options = flags.options(table.names());
    AttributeValue tenantId = tenant == null ? null : table.names().tenant(tenant);
    for (String type : options.types()) {
      if (tenant != null && table.names().type(type).layout().tenant() == null) {
        throw new CommandFailure(
            type
                + " has no @TenantField, so none of its values is a tenant's. Dump it without --tenant.");
      }
    }
    if (output != null
        && Files.exists(output)
        && !Files.isRegularFile(output, LinkOption.NOFOLLOW_LINKS)) {
      throw new CommandFailure(
          "--output takes a plain file, which "
              + output
              + " is not. Without it, the dump goes to the standard output.");
    }
    TableDescription live = table.describe();
    Job job = new Job(table.session(), "dump", options.withProgress(table.progress(live, 1)));
    try {
      Path folder =
          output == null
              ? Files.createTempDirectory("dynaloom-dump")
              : output.resolveSibling(output.getFileName() + ".partial");
      DumpSpool spool =
          new DumpSpool(
              folder,
              table.session().layout(),
              subject(table, live, options),
              table.session().now());
      return dump(table, new DumpScan(job, tenantId, spool, invocation.terminal()::say));
    } catch (IOException e) {
      throw CommandFailure.cannot("write " + (output == null ? "the dump" : output), e);
    }
  }

  @Override
  public boolean resumes() {
    return output != null;
  }

  private ExitStatus dump(ChosenTable table, DumpScan scan) throws IOException {
    Terminal terminal = table.invocation().terminal();
    DumpSpool spool = scan.spool();
    DumpOrder order = new DumpOrder(table.names(), spool);
    if (output == null) {
      try {
        table.run(scan.run());
        order.writeTo(terminal::print);
      } finally {
        spool.delete();
      }
    } else {
      if (spool.isResumed()) {
        terminal.say(
            "Going on with the dump that began at "
                + spool.begun()
                + ". To start afresh, delete "
                + output
                + ".partial.");
      }
      table.run(scan.run());
      Path draft = spool.newDraft();
      try (BufferedWriter file = Files.newBufferedWriter(draft)) {
        order.writeTo(line -> file.append(line).append('\n'));
      }
      Files.move(draft, output, StandardCopyOption.ATOMIC_MOVE);
      spool.delete();
    }
    notes(table, scan).forEach(terminal::say);
    return summarise(table, spool);
  }

  private ExitStatus summarise(ChosenTable table, DumpSpool spool) {
    long unreadable = spool.count(DumpSpool.Count.UNREADABLE);
    String summary =
        "Dumped "
            + counted(spool.count(DumpSpool.Count.VALUES), "value")
            + (unreadable == 0
                ? "."
                : ", without "
                    + counted(unreadable, "row")
                    + " that could not be read. 'audit' lists them.");
    if (output == null) {
      table.invocation().terminal().say(summary);
    } else {
      JsonObject json = table.json();
      for (DumpSpool.Count count : DumpSpool.Count.values()) {
        json.addProperty(count.name().toLowerCase(Locale.ROOT), spool.count(count));
      }
      table.invocation().print(json, List.of(summary));
    }
    return ExitStatus.cleanIf(unreadable == 0);
  }

  /** What the dump lacks, and its user might count on. */
  private static List<String> notes(ChosenTable table, DumpScan scan) {
    List<TypeLayout> taken =
        table.names().types().stream().filter(scan::takes).map(ValueType::layout).toList();
    List<String> names = taken.stream().map(TypeLayout::name).toList();
    List<String> histories =
        taken.stream().filter(TypeLayout::keepsHistory).map(TypeLayout::name).toList();
    List<String> nodes =
        taken.stream()
            .flatMap(type -> type.references().stream())
            .filter(Reference::isCounted)
            .map(Reference::node)
            .filter(node -> !names.contains(node))
            .distinct()
            .sorted()
            .toList();
    long foreign = scan.spool().count(DumpSpool.Count.FOREIGN);
    List<String> notes = new ArrayList<>();
    if (!histories.isEmpty()) {
      notes.add(
          "Note: earlier versions and drafts of "
              + String.join(", ", histories)
              + " are not in the dump.");
    }
    if (!nodes.isEmpty()) {
      notes.add(
          "Note: these values refer to "
              + String.join(", ", nodes)
              + ", which a table must hold before they load.");
    }
    if (foreign > 0) {
      notes.add(
          "Note: the dump leaves out "
              + counted(foreign, "row")
              + " of types that this code does not know.");
    }
    return notes;
  }

  /** All that a second run must share with the first to go on from it. */
  private String subject(ChosenTable table, TableDescription live, TableJobOptions options) {
    List<String> types =
        table.session().layout().types().stream()
            .map(type -> type.name() + type.stamp() + type.attributes())
            .toList();
    return Arrays.asList(
            table.label(),
            live.tableArn(),
            live.creationDateTime(),
            types,
            new TreeSet<>(options.types()),
            Optional.ofNullable(tenant))
        .toString();
  }
}
