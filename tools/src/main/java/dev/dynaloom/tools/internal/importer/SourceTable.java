package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.TypedAttribute;
import dev.dynaloom.tools.internal.value.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One table of a Workbench model.
 *
 * @param declared the type of each attribute that the model lists
 * @param rows each with its whole primary key, and no two with the same
 */
record SourceTable(
    String name,
    IndexLayout primary,
    List<IndexLayout> indexes,
    Map<String, String> declared,
    List<SourceRow> rows) {

  /** A sample row, and the facet that lists it or else the empty string. */
  record SourceRow(String facet, Map<String, Value> item) {
    @Nullable String text(String attribute) {
      return item.get(attribute) instanceof Value.Simple simple ? simple.text() : null;
    }

    boolean isIn(IndexLayout index) {
      return index.keys().stream().allMatch(key -> text(key.name()) != null);
    }
  }

  /** The table's own keys, then its indexes. */
  List<IndexLayout> allKeys() {
    return Stream.concat(Stream.of(primary), indexes.stream()).toList();
  }

  List<TypedAttribute> keyAttributes() {
    return allKeys().stream().flatMap(index -> index.keys().stream()).distinct().toList();
  }

  SourceTable withRows(List<SourceRow> others) {
    return new SourceTable(name, primary, indexes, declared, others);
  }
}
