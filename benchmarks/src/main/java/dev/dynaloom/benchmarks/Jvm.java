package dev.dynaloom.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Runs a main class in a fresh JVM, on this one's class path. */
final class Jvm {
  private Jvm() {}

  /** Returns what it printed. */
  static String run(List<String> options, List<Path> moreClasses, String... mainAndArguments)
      throws IOException, InterruptedException {
    StringJoiner classPath = new StringJoiner(File.pathSeparator);
    moreClasses.forEach(folder -> classPath.add(folder.toString()));
    return runOn(
        classPath.add(System.getProperty("java.class.path")).toString(), options, mainAndArguments);
  }

  /** The same on another class path. */
  static String runOn(String classPath, List<String> options, String... mainAndArguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(options);
    command.addAll(List.of("-cp", classPath));
    command.addAll(List.of(mainAndArguments));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(
          String.join(" ", mainAndArguments)
              + " ended with status "
              + process.exitValue()
              + ": "
              + output);
    }
    return output.strip();
  }
}
