package dev.dynaloom.testsupport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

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
    return run(Path.of("."), "", command, Map.of());
  }

  /** Runs a command that needs no provider, and so no network. */
  public static Outcome tofu(Path folder, String input, String... arguments) {
    List<String> command = new ArrayList<>(List.of(program("tofu")));
    command.addAll(List.of(arguments));
    return run(folder, input, command, Map.of());
  }

  /**
   * Checks configurations against the schema of the AWS provider in the folder that {@code
   * DYNALOOM_AWS_PROVIDER} names. Validation neither configures the provider nor needs a network.
   * They are checked as one, in the empty folder {@code scratch}, as the provider is slow to start.
   */
  public static Outcome tofuValidate(List<Path> configurations, Path scratch) throws IOException {
    for (int i = 0; i < configurations.size(); i++) {
      Path file = configurations.get(i);
      Files.copy(file, scratch.resolve("table" + i + ".tf"));
    }
    // An override needs no `tofu init`, and these settings name no registry to fall back on.
    Path settings =
        Files.writeString(
            scratch.resolve("settings.tfrc"),
            "provider_installation {\n  dev_overrides {\n    \"hashicorp/aws\" = \"%s\"\n  }\n}\n"
                .formatted(folder("DYNALOOM_AWS_PROVIDER")));
    return run(
        scratch,
        "",
        List.of(program("tofu"), "validate", "-no-color"),
        Map.of("TF_CLI_CONFIG_FILE", settings.toString()));
  }

  private static String program(String name) {
    return Path.of(folder("DYNALOOM_TOOLS"), "bin", name).toString();
  }

  private static String folder(String variable) {
    String folder = System.getenv(variable);
    if (folder == null) {
      throw new IllegalStateException("Set " + variable + ", as .ci/run does");
    }
    return folder;
  }

  private static Outcome run(
      Path folder, String input, List<String> command, Map<String, String> environment) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("AWS_EC2_METADATA_DISABLED", "true");
    builder.environment().putAll(environment);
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
