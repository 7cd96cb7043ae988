package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the tables of a Workbench model. */
final class WorkbenchReader {
  private WorkbenchReader() {}

  static List<SourceTable> read(String file, String text) {
    JsonPlace model =
        JsonPlace.parse(new JsonPlace.Origin(file, 0, ImportProblem.NOT_A_MODEL), text);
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
      if (all.put(table.keys().name(), table) != null) {
        throw each.refuse("repeats the table " + table.keys().name());
      }
    }
    return List.copyOf(all.values());
  }

  private static SourceTable table(JsonPlace table) {
    TableDescription keys =
        new TableDescription(
            TableDescription.name(table.get("TableName")),
            index(IndexLayout.Kind.TABLE, table),
            table.get("GlobalSecondaryIndexes").elements().stream()
                .map(index -> index(IndexLayout.Kind.GLOBAL, index))
                .toList());
    Map<String, String> declared = new LinkedHashMap<>();
    for (JsonPlace attribute : table.get("NonKeyAttributes").elements()) {
      declared.put(
          attribute.get("AttributeName").text(), attribute.get("AttributeType").textOr("S"));
    }
    Map<Map<String, Datum>, SourceRow> rows = new LinkedHashMap<>();
    for (JsonPlace facet : table.get("TableFacets").elements()) {
      addRows(facet.get("FacetName").textOr(""), facet, keys, rows);
    }
    addRows("", table, keys, rows);
    return new SourceTable(keys, declared, table.origin(), rows.values()::forEach);
  }

  private static void addRows(
      String facet,
      JsonPlace holder,
      TableDescription keys,
      Map<Map<String, Datum>, SourceRow> rows) {
    for (JsonPlace place : holder.get("TableData").elements()) {
      Map<String, Datum> item = DatumReader.LENIENT.item(place);
      // An empty cell of the editor. No stored key is empty or NULL.
      for (TypedAttribute key : keys.keyAttributes()) {
        item.remove(key.name(), Datum.scalar(key.type().name(), ""));
        item.remove(key.name(), Datum.NULL);
      }
      rows.putIfAbsent(item, new SourceRow(keys.primary(), place.path(), facet, item));
    }
  }

  private static IndexLayout index(IndexLayout.Kind kind, JsonPlace index) {
    JsonPlace partition = index.get("KeyAttributes").get("PartitionKey");
    if (attributes(partition).isEmpty()) {
      throw partition.refuse("is missing");
    }
    return TableDescription.keys(
        kind, index, attributes(partition), attributes(index.get("KeyAttributes").get("SortKey")));
  }

  private static List<TypedAttribute> attributes(JsonPlace key) {
    List<TypedAttribute> attributes = new ArrayList<>();
    for (JsonPlace attribute : key.elements()) {
      String name = attribute.get("AttributeName").textOr("");
      if (!name.isEmpty()) {
        attributes.add(
            new TypedAttribute(name, TableDescription.keyType(attribute.get("AttributeType"))));
      }
    }
    return attributes;
  }
}
