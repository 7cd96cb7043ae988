package dev.dynaloom.cli.internal.command;

import com.google.gson.JsonObject;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.ExitStatus;
import dev.dynaloom.tools.internal.workflow.Folders;
import dev.dynaloom.tools.internal.workflow.Sources;
import dev.dynaloom.tools.internal.workflow.Workflows;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/**
 * Where a project's files are. The design is read from the sources, as the build reads it. A build
 * tool gives the defaults as system properties.
 */
final class ProjectFlags {
  @Option(
      names = "--sources",
      paramLabel = "DIR",
      description = "A folder of sources. Repeat it for several. Default: src/main/java.")
  List<Path> sources = new ArrayList<>();

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "The folder of lock and workload files. Default: src/main/dynaloom.")
  Path committed = Path.of(System.getProperty("dynaloom.dir", "src/main/dynaloom"));

  @Option(
      names = "--build-dir",
      paramLabel = "DIR",
      description = "Write below DIR/dynaloom. Default: target beside a pom.xml, else build.")
  Path build =
      Path.of(
          System.getProperty(
              "dynaloom.buildDir", Files.exists(Path.of("pom.xml")) ? "target" : "build"));

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The sources' encoding. Default: UTF-8.")
  Charset encoding = Charset.forName(System.getProperty("dynaloom.encoding", "UTF-8"));

  @Option(
      names = "--warnings-as-errors",
      description = "Fail on any warning that is not suppressed.")
  boolean warningsAsErrors;

  /** Runs a workflow, and prints what it says. */
  ExitStatus run(Invocation invocation, Consumer<Workflows> workflow) {
    for (Path folder : sources) {
      if (!Files.isDirectory(folder)) {
        throw new CommandFailure("--sources takes a folder, which " + folder + " is not.");
      }
    }
    HostOutput output = new HostOutput(invocation);
    Sources model =
        new Sources(
            sources.isEmpty() ? defaultSources() : sources, List.of(), classPath(), encoding);
    workflow.accept(
        new Workflows(output.host(), model, new Folders(committed, build), warningsAsErrors));
    JsonObject json = new JsonObject();
    json.addProperty("folder", build.resolve("dynaloom").toString());
    output.end(json);
    return ExitStatus.CLEAN;
  }

  static List<Path> defaultSources() {
    return paths(System.getProperty("dynaloom.sources", "src/main/java"));
  }

  static List<Path> classPath() {
    return paths(System.getProperty("java.class.path", ""));
  }

  private static List<Path> paths(String joined) {
    return Arrays.stream(joined.split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty())
        .map(Path::of)
        .toList();
  }
}
