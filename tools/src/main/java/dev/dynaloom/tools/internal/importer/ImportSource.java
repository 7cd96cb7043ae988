package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The tables to import, with their rows. Each factory throws a {@link BuildFailure} on bad input.
 */
public final class ImportSource {
  private final List<SourceTable> tables;

  private ImportSource(List<SourceTable> tables) {
    this.tables = tables;
  }

  /** A NoSQL Workbench model. */
  public static ImportSource workbench(Path file) {
    return workbench(file.toString(), textOf(file));
  }

  static ImportSource workbench(String file, String json) {
    return new ImportSource(WorkbenchReader.read(file, json));
  }

  /** DynamoDB's JSON export of any size: one file or a folder, gzipped or not. */
  public static ImportSource export(Path path, TableDescription table) {
    return of(
        table,
        new JsonPlace.Origin(path.toString(), 0, ImportProblem.NOT_AN_EXPORT),
        ExportReader.of(path, table.primary()));
  }

  /**
   * Some rows of a table, each in DynamoDB's JSON: <code>{"id": {"N": "1"}}</code>. All are kept in
   * memory.
   */
  public static ImportSource sample(TableDescription table, Stream<String> items) {
    JsonPlace.Origin origin = new JsonPlace.Origin(table.name(), 0, ImportProblem.NOT_AN_EXPORT);
    List<SourceRow> rows =
        items
            .map(
                item ->
                    new SourceRow(
                        table.primary(),
                        table.name(),
                        "",
                        DatumReader.TYPED.item(JsonPlace.parse(origin, item))))
            .toList();
    return of(table, origin, rows::forEach);
  }

  List<SourceTable> tables() {
    return tables;
  }

  static String textOf(Path file) {
    return TextFiles.read(file)
        .orElseThrow(
            () -> BuildFailure.at(file, BuildProblem.UNREADABLE_FILE, "it does not exist"));
  }

  private static ImportSource of(
      TableDescription table, JsonPlace.Origin origin, SourceTable.Rows rows) {
    return new ImportSource(List.of(new SourceTable(table, Map.of(), origin, rows)));
  }
}
