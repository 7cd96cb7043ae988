package dev.dynaloom.tools.internal.compare;

import dev.dynaloom.processor.internal.model.TableModel;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * The reports of the base branch, paired with this branch's tables.
 *
 * @param reports by the name that the table has on this branch
 * @param removed those of the tables that this branch lacks
 * @param whole whether they are all that the base branch has, so that a table without one is new
 */
public record BaseBranch(Map<String, BaseReport> reports, List<BaseReport> removed, boolean whole) {
  /** For a report that is compared with nothing. */
  public static final BaseBranch NONE = new BaseBranch(Map.of(), List.of(), false);

  /**
   * Throws {@link BuildFailure} if a report is missing or cannot be used.
   *
   * @param path one table's {@code report.json} or its folder, or the folder of all tables' folders
   */
  public static BaseBranch read(Path path, List<TableModel> tables) {
    if (Files.notExists(path)) {
      throw BaseReport.refusal(
          path, "it does not exist. Write the report on the base branch first");
    }
    Path single = Files.isDirectory(path) ? path.resolve(BaseReport.FILE_NAME) : path;
    boolean whole = Files.notExists(single);
    List<Path> files = whole ? reportsBelow(path) : List.of(single);
    if (files.isEmpty()) {
      throw BaseReport.refusal(
          path,
          "neither it nor a folder in it holds a report.json. Name the base branch's target/dynaloom");
    }
    List<BaseReport> unpaired = new ArrayList<>(files.stream().map(BaseReport::read).toList());
    if (unpaired.stream().map(BaseReport::table).distinct().count() < unpaired.size()) {
      throw BaseReport.refusal(path, "it holds two reports of one table");
    }
    Map<String, BaseReport> paired = new HashMap<>();
    pair(tables, unpaired, paired, (table, report) -> table.name().equals(report.table()));
    // A renamed table keeps its interface.
    pair(
        tables,
        unpaired,
        paired,
        (table, report) -> table.root().qualifiedName().equals(report.root()));
    if (!whole && paired.isEmpty()) {
      throw BaseReport.refusal(
          single,
          "it is of table "
              + unpaired.get(0).table()
              + ", and this module has only "
              + tables.stream().map(TableModel::name).toList()
              + ". If that table was removed, name the folder of all tables' reports");
    }
    return new BaseBranch(paired, unpaired, whole);
  }

  /** Whether it tells what the base branch has of that table, which may be nothing. */
  public boolean covers(String table) {
    return whole || reports.containsKey(table);
  }

  private static List<Path> reportsBelow(Path folder) {
    try (Stream<Path> tables = Files.list(folder)) {
      return tables
          .map(table -> table.resolve(BaseReport.FILE_NAME))
          .filter(Files::exists)
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw BuildFailure.at(folder, BuildProblem.UNREADABLE_FILE, e);
    }
  }

  private static void pair(
      List<TableModel> tables,
      List<BaseReport> unpaired,
      Map<String, BaseReport> paired,
      BiPredicate<TableModel, BaseReport> belong) {
    for (TableModel table : tables) {
      unpaired.removeIf(
          report -> belong.test(table, report) && paired.putIfAbsent(table.name(), report) == null);
    }
  }
}
