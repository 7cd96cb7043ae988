package dev.dynaloom.tracker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Java process that knows no AWS account. Closing it kills it. */
final class ChildJvm implements AutoCloseable {
  private final Process process;
  private final StringBuilder output = new StringBuilder();
  private boolean outputEnded;

  ChildJvm(String classPath, String mainClass, List<String> arguments) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                classPath,
                Tether.class.getName(),
                mainClass));
    command.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.startsWith("AWS_"));
    environment.put("AWS_ACCESS_KEY_ID", "local");
    environment.put("AWS_SECRET_ACCESS_KEY", "local");
    environment.put("AWS_EC2_METADATA_DISABLED", "true");
    process = builder.start();
    Thread reader = new Thread(this::readOutput);
    reader.setDaemon(true);
    reader.start();
  }

  /** Waits until the output matches, and returns the first group. */
  synchronized String awaitOutput(String regex) throws InterruptedException {
    Matcher matcher = Pattern.compile(regex).matcher(output);
    while (!matcher.reset().find()) {
      assertThat(outputEnded).as("The process ended early:%n%s", output).isFalse();
      wait();
    }
    return matcher.group(1);
  }

  /** Waits for the process to end with this status, and returns its output. */
  synchronized String awaitExit(int status) throws InterruptedException {
    while (!outputEnded) {
      wait();
    }
    assertThat(process.waitFor()).as("The exit status after:%n%s", output).isEqualTo(status);
    return output.toString();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private void readOutput() {
    try {
      process.inputReader(UTF_8).lines().forEach(this::append);
    } catch (UncheckedIOException e) {
      append("The output broke off: " + e);
    } finally {
      endOutput();
    }
  }

  private synchronized void append(String line) {
    output.append(line).append('\n');
    notifyAll();
  }

  private synchronized void endOutput() {
    outputEnded = true;
    notifyAll();
  }
}
