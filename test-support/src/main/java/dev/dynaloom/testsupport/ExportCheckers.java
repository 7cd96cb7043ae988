package dev.dynaloom.testsupport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs cfn-lint and OpenTofu, from the environment that {@code DYNALOOM_TOOLS} names. */
public final class ExportCheckers {
  private ExportCheckers() {}

  /** How a program ended, with all that it printed. */
  public record Outcome(int status, String output) {}

  /** Through Python, since the launcher in conda-forge's package does not start. */
  public static Outcome cfnLint(List<Path> templates) {
    List<String> command =
        new ArrayList<>(
            List.of(
                program("python"),
                "-c",
                "import sys; from cfnlint.runner import main; sys.exit(main())",
                "--"));
    templates.forEach(template -> command.add(template.toAbsolutePath().toString()));
    return run(Path.of("."), "", command);
  }

  /** Runs a command that needs no provider, and so no network. */
  public static Outcome tofu(Path folder, String input, String... arguments) {
    List<String> command = new ArrayList<>(List.of(program("tofu")));
    command.addAll(List.of(arguments));
    return run(folder, input, command);
  }

  private static String program(String name) {
    String folder = System.getenv("DYNALOOM_TOOLS");
    if (folder == null) {
      throw new IllegalStateException(
          "Set DYNALOOM_TOOLS to an environment with cfn-lint and OpenTofu, as .ci/run does");
    }
    return Path.of(folder, "bin", name).toString();
  }

  private static Outcome run(Path folder, String input, List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("AWS_EC2_METADATA_DISABLED", "true");
    try {
      Process process = builder.start();
      try (Writer in = process.outputWriter(StandardCharsets.UTF_8)) {
        in.write(input);
      }
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return new Outcome(process.waitFor(), output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
