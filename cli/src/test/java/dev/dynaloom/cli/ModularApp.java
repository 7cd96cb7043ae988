package dev.dynaloom.cli;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An application as a named module that exports and opens nothing. */
final class ModularApp {
  private ModularApp() {}

  /** The runtime becomes an automatic module, as it is in a modular build. */
  static List<String> javaOptions(TestApp app, Path folder) throws Exception {
    Path runtime = folder.resolve("dev.dynaloom.runtime.jar");
    Path built =
        Path.of(TableOptions.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    if (Files.isDirectory(built)) {
      TestApp.tool("jar", "--create", "--file", runtime.toString(), "-C", built.toString(), "dev");
    } else {
      Files.copy(built, runtime);
    }
    Path module = folder.resolve("module");
    for (Path file : TextFiles.walk(app.classes())) {
      Files.copy(file, module.resolve(app.classes().relativize(file)));
    }
    Path descriptor =
        Files.writeString(
            folder.resolve("module-info.java"), "module notes { requires dev.dynaloom.runtime; }");
    TestApp.tool(
        "javac",
        "-proc:none",
        "-p",
        runtime.toString(),
        "-d",
        module.toString(),
        descriptor.toString());
    return List.of(
        "-p",
        runtime + File.pathSeparator + module,
        "--add-modules",
        "notes,ALL-DEFAULT",
        "-cp",
        TestApp.LIBRARIES);
  }
}
