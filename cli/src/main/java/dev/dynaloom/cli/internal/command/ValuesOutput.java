package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.cli.internal.shell.TextColumns;
import dev.dynaloom.cli.internal.transfer.ValueLine;
import dev.dynaloom.internal.key.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Prints lines of the form {@code {"type":…,"value":{…}}}: as they are and as they come, or in the
 * end as tables.
 */
final class ValuesOutput {
  private static final int WIDEST_CELL = 60;

  private final Invocation invocation;
  private final Map<String, List<JsonObject>> byType = new LinkedHashMap<>();
  private long count;

  ValuesOutput(Invocation invocation) {
    this.invocation = invocation;
  }

  static JsonObject line(ValueType type, Map<String, AttributeValue> attributes) {
    return new ValueLine(type, attributes, false).json();
  }

  void add(JsonObject line) {
    count++;
    if (invocation.options().json) {
      invocation.terminal().print(line);
      return;
    }
    JsonObject cells = new JsonObject();
    line.asMap()
        .forEach(
            (name, entry) -> {
              if (!Set.of("type", "value", "partial").contains(name)) {
                cells.add("(" + name + ")", entry);
              }
            });
    line.getAsJsonObject("value").asMap().forEach(cells::add);
    byType.computeIfAbsent(line.get("type").getAsString(), type -> new ArrayList<>()).add(cells);
  }

  /** A table for each type, with long cells cut short. */
  void end() {
    Terminal terminal = invocation.terminal();
    byType.forEach(
        (type, values) -> {
          if (byType.size() > 1) {
            terminal.print(type + ":");
          }
          List<String> names =
              values.stream().flatMap(value -> value.keySet().stream()).distinct().toList();
          List<List<String>> rows = new ArrayList<>(List.of(names));
          values.forEach(
              value ->
                  rows.add(
                      names.stream()
                          .map(name -> Text.abbreviate(cell(value.get(name)), WIDEST_CELL))
                          .toList()));
          TextColumns.print(terminal, rows);
          if (byType.size() > 1) {
            terminal.print("");
          }
        });
    if (!invocation.options().json) {
      terminal.say(FindingsOutput.counted(count, "result"));
    }
  }

  /** One object, whole, with a line for each entry. */
  static void printEntries(Terminal terminal, JsonObject entries) {
    TextColumns.print(
        terminal,
        entries.entrySet().stream()
            .map(entry -> List.of(entry.getKey(), cell(entry.getValue())))
            .toList());
  }

  private static String cell(@Nullable JsonElement value) {
    return value == null ? "" : value.isJsonPrimitive() ? value.getAsString() : value.toString();
  }
}
