package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.json.WireJson;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.tools.internal.importer.ImportSource;
import dev.dynaloom.tools.internal.importer.Importer;
import dev.dynaloom.tools.internal.importer.TableDescription;
import dev.dynaloom.tools.internal.workflow.ImportWorkflow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

@Command(name = "import", description = "Write annotated records for a table that exists.")
final class ImportCommand implements Subcommand {
  @Option(
      names = "--package",
      required = true,
      paramLabel = "NAME",
      description = "The package to write to.")
  String packageName = "";

  @Option(names = "--workbench", paramLabel = "FILE", description = "From a NoSQL Workbench model.")
  @Nullable Path workbench;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "From up to N rows of the live --table.")
  @Nullable Integer sample;

  @Option(
      names = "--export",
      paramLabel = "PATH",
      description = "From DynamoDB's JSON export of --table: a file or a folder.")
  @Nullable Path export;

  @Option(
      names = "--description",
      paramLabel = "FILE",
      description =
          "An export's keys, as 'aws dynamodb describe-table' prints them. Default: the live table's.")
  @Nullable Path description;

  @Option(
      names = "--keys",
      paramLabel = "PK,SK",
      description = "An export's key attributes, with :N after a number.")
  @Nullable String keys;

  @Option(
      names = "--index",
      paramLabel = "NAME=PK,SK",
      description = "An index, beside --keys. Repeat it for several.")
  List<String> indexes = new ArrayList<>();

  @Option(
      names = "--sources",
      paramLabel = "DIR",
      description = "The folder to write to. Default: src/main/java.")
  Path root = ProjectFlags.defaultSources().get(0);

  @Override
  public ExitStatus run(Invocation invocation) {
    HostOutput output = new HostOutput(invocation);
    Importer.Result result =
        ImportWorkflow.run(
            output.host(), source(invocation), packageName, root, Importer.ownClassPath());
    JsonArray files = new JsonArray();
    result.files().keySet().forEach(file -> files.add(root.resolve(file).toString()));
    JsonObject json = new JsonObject();
    json.add("files", files);
    json.addProperty("rows", result.rows());
    json.addProperty("faults", result.faults().size());
    output.end(json);
    return ExitStatus.cleanIf(result.faults().isEmpty());
  }

  private ImportSource source(Invocation invocation) {
    if (Stream.of(workbench, sample, export).filter(Objects::nonNull).count() != 1) {
      throw new CommandFailure("Give one of --workbench FILE, --sample N and --export PATH.");
    }
    if (Stream.of(description, keys).filter(Objects::nonNull).count() > (export == null ? 0 : 1)
        || (keys == null && !indexes.isEmpty())) {
      throw new CommandFailure(
          "Only --export takes --description, or else --keys with any --index.");
    }
    if (workbench != null) {
      return ImportSource.workbench(workbench);
    }
    if (export != null) {
      return ImportSource.export(export, describe(invocation));
    }
    int rows = Objects.requireNonNull(sample);
    if (rows < 1) {
      throw new CommandFailure("--sample must be at least 1, not " + rows + ".");
    }
    return ImportSource.sample(
        describe(invocation),
        LiveSample.of(invocation.target().client(), tableName(invocation), rows).stream()
            .map(row -> WireJson.of(row).toString()));
  }

  private TableDescription describe(Invocation invocation) {
    if (description != null) {
      return TableDescription.read(description);
    }
    String name = tableName(invocation);
    if (keys != null) {
      return TableDescription.of(name, keys, indexes);
    }
    try {
      return TableDescription.parse(
          name,
          WireJson.of(
                  invocation.target().client().describeTable(request -> request.tableName(name)))
              .toString());
    } catch (ResourceNotFoundException e) {
      throw new CommandFailure(
          "There is no table "
              + name
              + " "
              + invocation.target().where()
              + "."
              + (export == null ? "" : " Give its keys by --keys or --description."),
          e);
    }
  }

  private static String tableName(Invocation invocation) {
    String name = invocation.options().table;
    if (name == null) {
      throw new CommandFailure("Name the table to import with --table.");
    }
    return name;
  }
}
