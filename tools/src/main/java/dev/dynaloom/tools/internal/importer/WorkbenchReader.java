package dev.dynaloom.tools.internal.importer;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.importer.SourceTable.SourceRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a Workbench model. */
final class WorkbenchReader {
  private WorkbenchReader() {}

  static List<SourceTable> read(String file, String text) {
    JsonPlace model = new JsonPlace(file, "", parse(file, text));
    JsonPlace tables = model.get("DataModel");
    if (tables.elements().isEmpty()) {
      throw tables.refuse(
          tables.isAbsent()
              ? "is missing. In Workbench, choose Export data model"
              : "has no table");
    }
    Map<String, SourceTable> all = new LinkedHashMap<>();
    for (JsonPlace each : tables.elements()) {
      SourceTable table = table(each);
      if (all.put(table.name(), table) != null) {
        throw each.refuse("repeats the table " + table.name());
      }
    }
    return List.copyOf(all.values());
  }

  private static JsonElement parse(String file, String text) {
    if (text.isBlank()) {
      throw ImportProblem.NOT_JSON.in(file, "the file is empty");
    }
    try {
      return new GsonBuilder()
          .setStrictness(Strictness.STRICT)
          .create()
          .fromJson(text, JsonElement.class);
    } catch (JsonParseException e) {
      String cause = String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
      throw ImportProblem.NOT_JSON.in(
          file,
          cause
              .replaceFirst("Use JsonReader.* malformed JSON", "unexpected text")
              .replaceFirst("(?s) path .*", ""));
    }
  }

  private static SourceTable table(JsonPlace table) {
    String name = name(table.get("TableName"));
    IndexLayout primary = index(null, IndexLayout.Kind.TABLE, table);
    List<IndexLayout> indexes =
        table.get("GlobalSecondaryIndexes").elements().stream()
            .map(index -> index(name(index.get("IndexName")), IndexLayout.Kind.GLOBAL, index))
            .toList();
    Map<String, String> declared = new LinkedHashMap<>();
    for (JsonPlace attribute : table.get("NonKeyAttributes").elements()) {
      declared.put(
          attribute.get("AttributeName").text(), attribute.get("AttributeType").textOr("S"));
    }
    Map<List<String>, SourceRow> rows = new LinkedHashMap<>();
    for (JsonPlace facet : table.get("TableFacets").elements()) {
      addRows(facet.get("FacetName").textOr(""), facet, primary, rows);
    }
    addRows("", table, primary, rows);
    return new SourceTable(name, primary, indexes, declared, List.copyOf(rows.values()));
  }

  private static String name(JsonPlace name) {
    if (!name.text().matches("[A-Za-z0-9_.-]{3,255}")) {
      throw name.refuse(
          "is '" + name.text() + "', and DynamoDB takes 3 to 255 letters, digits, '_', '.' or '-'");
    }
    return name.text();
  }

  private static void addRows(
      String facet, JsonPlace holder, IndexLayout primary, Map<List<String>, SourceRow> rows) {
    for (JsonPlace place : holder.get("TableData").elements()) {
      SourceRow row = new SourceRow(facet, WorkbenchValues.item(place));
      List<String> key = new ArrayList<>();
      for (TypedAttribute attribute : primary.keys()) {
        String text = row.text(attribute.name());
        if (text == null || text.isEmpty()) {
          throw place.refuse("has no value for the key " + attribute.name());
        }
        key.add(text);
      }
      rows.putIfAbsent(key, row);
    }
  }

  private static IndexLayout index(@Nullable String name, IndexLayout.Kind kind, JsonPlace index) {
    JsonPlace partition = index.get("KeyAttributes").get("PartitionKey");
    if (attributes(partition).isEmpty()) {
      throw partition.refuse("is missing");
    }
    IndexLayout keys =
        new IndexLayout(
            name,
            kind,
            attributes(partition),
            attributes(index.get("KeyAttributes").get("SortKey")),
            IndexLayout.Projection.ALL,
            List.of());
    JsonPlace projection = index.get("Projection");
    JsonPlace type = projection.get("ProjectionType");
    return switch (type.textOr("ALL")) {
      case "ALL" -> keys;
      case "KEYS_ONLY" -> keys.including(List.of());
      case "INCLUDE" ->
          keys.including(
              projection.get("NonKeyAttributes").elements().stream().map(JsonPlace::text).toList());
      default -> throw type.refuse("should be ALL, INCLUDE or KEYS_ONLY");
    };
  }

  private static List<TypedAttribute> attributes(JsonPlace key) {
    List<TypedAttribute> attributes = new ArrayList<>();
    for (JsonPlace attribute : key.elements()) {
      String name = attribute.get("AttributeName").textOr("");
      JsonPlace type = attribute.get("AttributeType");
      if (!name.isEmpty()) {
        if (!type.text().equals("S") && !type.text().equals("N")) {
          throw type.refuse("is '" + type.text() + "', and only keys of type S or N are supported");
        }
        attributes.add(new TypedAttribute(name, AttributeType.valueOf(type.text())));
      }
    }
    return attributes;
  }
}
