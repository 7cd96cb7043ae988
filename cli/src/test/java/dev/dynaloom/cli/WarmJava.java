package dev.dynaloom.cli;

import dev.dynaloom.testsupport.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lets the tests' processes share an archive of loaded classes, which about halves what each costs.
 */
final class WarmJava {
  private static final Path ARCHIVE = TestApp.SCRATCH.resolve("classes.jsa");
  private static final String JARS = packed();

  private WarmJava() {}

  static synchronized List<String> options(TestApp app, Sandbox table)
      throws IOException, InterruptedException {
    if (Files.notExists(ARCHIVE)) {
      List<String> anyRequest =
          new Operator(app, "none", table)
              .arguments(
                  "import",
                  "--sample",
                  "1",
                  "--package",
                  "none",
                  "--sources",
                  TestApp.SCRATCH.resolve("unused").toString());
      Child.run(
          Operator.java(List.of("-XX:ArchiveClassesAtExit=" + ARCHIVE, "-cp", JARS), anyRequest));
    }
    return List.of(
        "-XX:SharedArchiveFile=" + ARCHIVE,
        "-Xlog:disable",
        "-cp",
        JARS + File.pathSeparator + app.classes());
  }

  /** Java archives only classes from jars. */
  private static String packed() {
    String jar = TestApp.SCRATCH.resolve("folders.jar").toString();
    List<String> jars = new ArrayList<>(List.of(jar));
    List<String> packing = new ArrayList<>(List.of("--create", "--no-compress", "--file", jar));
    // Surefire ends the class path with an empty entry, which jar would take for the root folder.
    for (String entry :
        Arrays.stream(TestApp.LIBRARIES.split(File.pathSeparator, -1))
            .filter(path -> !path.isEmpty())
            .toList()) {
      if (Files.isDirectory(Path.of(entry))) {
        packing.addAll(List.of("-C", entry, "."));
      } else {
        jars.add(entry);
      }
    }
    TestApp.tool("jar", packing.toArray(String[]::new));
    return String.join(File.pathSeparator, jars);
  }
}
