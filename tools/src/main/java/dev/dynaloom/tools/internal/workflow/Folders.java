package dev.dynaloom.tools.internal.workflow;

import dev.dynaloom.processor.internal.lock.LockFile;
import dev.dynaloom.processor.internal.pipeline.Design;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a module keeps what the workflows read and write. The folders that are swept of stale files
 * are not configurable, so that no setting can aim the sweep at a user's own.
 *
 * @param committed the folder of lock and workload files
 * @param build the build's output folder
 */
public record Folders(Path committed, Path build) {
  private static final Pattern TABLE_FILE = Pattern.compile("(.+)\\.(?:lock|workload)\\.(ya?ml)");

  /** Room for the most characters that a workload may have, in any encoding. */
  private static final int MAX_WORKLOAD_MEGABYTES = 8;

  public Path generatedSources() {
    return build.resolve("generated-sources/dynaloom").normalize();
  }

  /** The folder of a table's report and exports. */
  Path output(String table) {
    return build.resolve("dynaloom").resolve(table);
  }

  Path lock(String table) {
    return committed.resolve(LockFile.nameFor(table));
  }

  Path workload(String table) {
    return committed.resolve(table + ".workload.yaml");
  }

  WorkloadFile readWorkload(String table) {
    return new WorkloadFile(
        workload(table).toString(),
        TextFiles.read(workload(table), MAX_WORKLOAD_MEGABYTES).orElse(null));
  }

  void writeSources(List<Design> designs) {
    Map<String, String> files = new HashMap<>();
    designs.forEach(
        design ->
            design
                .sources()
                .forEach((type, text) -> files.put(type.replace('.', '/') + ".java", text)));
    TextFiles.sync(generatedSources(), files, file -> true);
  }

  /** Deletes the reports and exports of all other tables. */
  void keepOutputOf(List<String> tables) {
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
        throw BuildFailure.at(file, BuildProblem.ORPHANED_FILE, name.group(1), tables);
      }
      if (name.group(2).equals("yml")) {
        throw BuildFailure.at(file, BuildProblem.UNREADABLE_FILE, "its name must end in .yaml");
      }
    }
  }
}
