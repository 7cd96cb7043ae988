package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.KeyArguments;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.json.PlainJson;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.rows.Bookkeeping;
import dev.dynaloom.internal.rows.StoredRows;
import dev.dynaloom.runtime.internal.query.LatestVersions;
import dev.dynaloom.runtime.internal.read.RowReads;
import dev.dynaloom.runtime.internal.schema.LateTotals;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.runtime.internal.schema.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;

@Command(name = "get", description = "Show one value, by a consistent read.")
final class GetCommand implements Subcommand {
  private static final String NAME = "get";

  @Parameters(index = "0", paramLabel = "TYPE", description = "An entity or edge.")
  String typeName = "";

  @Parameters(index = "1..*", paramLabel = "ID", description = "The parts of its id, in order.")
  List<String> words = new ArrayList<>();

  @Option(names = "--rows", description = "Show every row that the value owns, as it is stored.")
  boolean showsRows;

  @Option(names = "--explain", description = "Show the request, and do not send it.")
  boolean explains;

  @Override
  public ExitStatus run(Invocation invocation) {
    ChosenTable table = invocation.table(names -> names.findType(typeName).isPresent());
    Session session = table.session();
    ValueType type = table.names().type(typeName);
    Map<String, AttributeValue> id = KeyArguments.id(type, words);
    RowKey key = type.binding().rowKeyOf(id);
    if (explains) {
      GetItemRequest request =
          GetItemRequest.builder()
              .tableName(session.table())
              .key(new TreeMap<>(session.schema().attributesOf(key)))
              .consistentRead(true)
              .build();
      return RequestOutput.print(
          table, type.name() + ".get: GetItem at " + key, "GetItem", List.of(request));
    }
    Optional<Map<String, AttributeValue>> row = table.run(RowReads.one(session, NAME, key, true));
    boolean isFound =
        showsRows
            ? printRows(table, type, id, row.filter(type.binding()::owns))
            : printValue(table, type, row);
    if (!isFound) {
      boolean hasExpired = row.filter(type.binding()::owns).filter(session::isExpired).isPresent();
      invocation
          .terminal()
          .say(
              type.binding().describe(id)
                  + (hasExpired
                      ? " has expired. --rows shows what is still stored."
                      : " does not exist in " + table.label() + "."));
    }
    return ExitStatus.cleanIf(isFound);
  }

  private static boolean printValue(
      ChosenTable table, ValueType type, Optional<Map<String, AttributeValue>> row) {
    table.run(new LateTotals(table.session(), type.binding()).beforeReading(NAME, List.of()));
    Optional<Map<String, AttributeValue>> value =
        row.flatMap(stored -> type.inRow(table.session(), stored));
    Terminal terminal = table.invocation().terminal();
    if (value.isPresent() && table.invocation().options().json) {
      terminal.print(ValuesOutput.line(type, value.get()));
    } else if (value.isPresent()) {
      ValuesOutput.printEntries(terminal, type.json(value.get()));
    }
    return value.isPresent();
  }

  /** It decodes nothing, since it is wanted most for a value that cannot be read. */
  private static boolean printRows(
      ChosenTable table,
      ValueType type,
      Map<String, AttributeValue> id,
      Optional<Map<String, AttributeValue>> main) {
    Session session = table.session();
    Set<RowKey> others =
        new TreeSet<>(type.binding().rows().keysFromId(type.binding().oriented(id)));
    main.ifPresent(row -> others.addAll(session.schema().keysIn(row.get(Bookkeeping.OWN))));
    others.remove(type.binding().rowKeyOf(id));
    List<Map<String, AttributeValue>> rows = new ArrayList<>(main.stream().toList());
    if (!others.isEmpty()) {
      rows.addAll(new TreeMap<>(table.run(RowReads.consistent(session, NAME, others))).values());
    }
    if (type.layout().keepsHistory()) {
      rows.addAll(table.run(LatestVersions.first(session, type.layout(), id, Integer.MAX_VALUE)));
    }
    rows.forEach(row -> printRow(table, row));
    return !rows.isEmpty();
  }

  private static void printRow(ChosenTable table, Map<String, AttributeValue> row) {
    Schema schema = table.session().schema();
    StoredRows.Kind kind = schema.storedRows().kindOf(row);
    JsonObject attributes = new JsonObject();
    row.keySet().stream()
        .sorted(
            Comparator.comparing((String name) -> !schema.isKey(name))
                .thenComparing(Bookkeeping::isOurs)
                .thenComparing(name -> name))
        .forEach(name -> attributes.add(name, PlainJson.of(Objects.requireNonNull(row.get(name)))));
    String role = kind == null ? "unknown" : kind.row().role().name().toLowerCase(Locale.ROOT);
    Terminal terminal = table.invocation().terminal();
    if (table.invocation().options().json) {
      JsonObject json = new JsonObject();
      json.addProperty("role", role);
      json.add("row", attributes);
      terminal.print(json);
    } else {
      terminal.print("The " + role + " row:");
      ValuesOutput.printEntries(terminal, attributes);
      terminal.print("");
    }
  }
}
