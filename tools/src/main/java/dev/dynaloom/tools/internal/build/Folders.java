package dev.dynaloom.tools.internal.build;

import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a module keeps what the plugin reads and writes. The folders that are swept of stale files
 * are not configurable, so that no setting can aim the sweep at a user's own.
 *
 * @param committed the folder of lock and workload files
 * @param build Maven's build directory
 */
public record Folders(Path committed, Path build) {
  private static final Pattern TABLE_FILE = Pattern.compile("(.+)\\.(?:lock|workload)\\.(ya?ml)");

  public Path generatedSources() {
    return build.resolve("generated-sources/dynaloom").normalize();
  }

  /** The folder of a table's report and exports. */
  public Path output(String table) {
    return build.resolve("dynaloom").resolve(table);
  }

  public Path lock(String table) {
    return committed.resolve(LockFile.nameFor(table));
  }

  public Path workload(String table) {
    return committed.resolve(table + ".workload.yaml");
  }

  public WorkloadFile readWorkload(String table) {
    return new WorkloadFile(
        workload(table).toString(), TextFiles.read(workload(table)).orElse(null));
  }

  public void writeSources(List<Design> designs) {
    Map<String, String> files = new HashMap<>();
    designs.forEach(
        design ->
            design
                .sources()
                .forEach((type, text) -> files.put(type.replace('.', '/') + ".java", text)));
    TextFiles.sync(generatedSources(), files, file -> true);
  }

  /** Deletes the reports and exports of all other tables. */
  public void keepOutputOf(List<String> tables) {
    TextFiles.sync(
        build.resolve("dynaloom"),
        Map.of(),
        file -> tables.stream().map(this::output).noneMatch(file::startsWith));
  }

  /** Refuses a file that no table claims: a renamed table would start a new lock unnoticed. */
  void checkOwners(List<String> tables) {
    for (Path file : TextFiles.walk(committed)) {
      Matcher name = TABLE_FILE.matcher(String.valueOf(file.getFileName()));
      if (!committed.equals(file.getParent()) || !name.matches()) {
        continue;
      }
      if (!tables.contains(name.group(1))) {
        throw BuildFailure.at(file, PluginProblem.ORPHANED_FILE, name.group(1), tables);
      }
      if (name.group(2).equals("yml")) {
        throw BuildFailure.at(file, PluginProblem.UNREADABLE_FILE, "its name must end in .yaml");
      }
    }
  }
}
