package dev.dynaloom.processor.internal.read;

import dev.dynaloom.processor.internal.diagnostic.Spelling;
import dev.dynaloom.processor.internal.model.DeclaredIndex;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.TableSchema;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads the attribute names and indexes that {@code @Table} fixes. */
final class SchemaReader {
  private SchemaReader() {}

  static TableSchema read(Mirror table, Location location) {
    String partitionKey = table.string("partitionKey");
    List<DeclaredIndex> indexes =
        table.annotations("indexes").stream()
            .map(index -> declared(index, partitionKey, location))
            .sorted(Comparator.comparing(DeclaredIndex::name))
            .toList();
    return new TableSchema(
        partitionKey,
        table.stringOrNull("sortKey"),
        table.stringOrNull("typeAttribute"),
        table.string("ttlAttribute"),
        List.copyOf(new TreeSet<>(table.strings("numericKeys"))),
        List.copyOf(new TreeSet<>(table.strings("binaryKeys"))),
        indexes,
        table.flag("enhancedClient"));
  }

  private static DeclaredIndex declared(Mirror index, String tablePartitionKey, Location location) {
    boolean local = index.flag("local");
    List<String> partitionKey = index.strings("partitionKey");
    List<String> included = List.copyOf(new TreeSet<>(index.strings("include")));
    return new DeclaredIndex(
        index.string("name"),
        local,
        local && partitionKey.isEmpty() ? List.of(tablePartitionKey) : partitionKey,
        index.strings("sortKey"),
        included.isEmpty() && !index.flag("keysOnly") ? null : included,
        location);
  }

  /**
   * The declared index that an annotation's {@code index} names. Null for none or an unknown one.
   */
  static @Nullable String index(
      Mirror annotation, TableSchema schema, Location location, ReadContext context) {
    String name = annotation.stringOrNull("index");
    if (name == null || schema.index(name).isPresent()) {
      return name;
    }
    context.report(
        ReadProblem.UNKNOWN_INDEX,
        location,
        name,
        Spelling.hint(name, schema.indexes().stream().map(DeclaredIndex::name).toList()));
    return null;
  }
}
