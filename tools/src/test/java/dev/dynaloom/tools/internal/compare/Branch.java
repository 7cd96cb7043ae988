package dev.dynaloom.tools.internal.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dynaloom.Table;
import dev.dynaloom.processor.internal.diagnostic.Remedies;
import dev.dynaloom.tools.internal.build.TextFiles;
import dev.dynaloom.tools.internal.workflow.Folders;
import dev.dynaloom.tools.internal.workflow.Host;
import dev.dynaloom.tools.internal.workflow.Sources;
import dev.dynaloom.tools.internal.workflow.Workflows;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** A checkout of a project in a folder, built as the plugin's goals build it. */
final class Branch {
  private static final String HEADER =
      "package test; import dev.dynaloom.*; import java.time.*; import java.util.*; ";

  final List<String> log = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  private final Path folder;

  Branch(Path folder) {
    this.folder = folder;
  }

  Branch model(String source) {
    TextFiles.write(folder.resolve("src/test/Model.java"), HEADER + source);
    return this;
  }

  Branch workload(String table, String text) {
    TextFiles.write(folder.resolve("locks/" + table + ".workload.yaml"), text);
    return this;
  }

  /** Another checkout, with the same sources, locks and workloads. */
  Branch fork(Path target) {
    for (Path file : TextFiles.walk(folder)) {
      if (Files.isRegularFile(file) && !file.startsWith(folder.resolve("target"))) {
        TextFiles.write(
            target.resolve(folder.relativize(file)), TextFiles.read(file).orElseThrow());
      }
    }
    return new Branch(target);
  }

  Workflows goals() {
    Host host = new Host(log::add, warnings::add, Remedies.COMPILER_OPTIONS, "skip it");
    Path core =
        Path.of(
            URI.create(Table.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    return new Workflows(
        host,
        new Sources(List.of(folder.resolve("src")), List.of(), List.of(core), UTF_8),
        new Folders(folder.resolve("locks"), folder.resolve("target")),
        false);
  }

  /** Accepts the model, and writes its reports. */
  Branch built() {
    goals().lock();
    goals().report(false);
    return this;
  }

  Path lock(String table) {
    return folder.resolve("locks/" + table + ".lock.yaml");
  }

  Path reports() {
    return folder.resolve("target/dynaloom");
  }

  String markdown(String table) {
    return TextFiles.read(reports().resolve(table + "/report.md")).orElseThrow();
  }

  JsonObject json(String table) {
    return JsonParser.parseString(
            TextFiles.read(reports().resolve(table + "/report.json")).orElseThrow())
        .getAsJsonObject();
  }

  double dollars(String table, String billing) {
    return json(table).getAsJsonObject("cost").get(billing).getAsDouble();
  }

  /** Compiles the model and the code that was generated from it, and returns javac's errors. */
  String compile() {
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-d", folder.resolve("target/classes").toString()));
    TextFiles.walk(folder).stream()
        .map(Path::toString)
        .filter(name -> name.endsWith(".java"))
        .forEach(arguments::add);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    return status == 0 ? "" : errors.toString(UTF_8);
  }
}
