package dev.dynaloom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.cli.internal.command.RootCommand;
import dev.dynaloom.cli.internal.shell.Surroundings;
import dev.dynaloom.testsupport.Sandbox;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs commands on one table of the engine. No setting of the machine can lead their client
 * elsewhere.
 */
record Operator(TestApp app, String model, Sandbox table) {
  private static final String NO_FILE = TestApp.SCRATCH.resolve("none").toString();
  static final Path STATE = TestApp.SCRATCH.resolve("state");

  static {
    System.setProperty("aws.accessKeyId", "test");
    System.setProperty("aws.secretAccessKey", "test");
    System.setProperty("aws.disableEc2Metadata", "true");
    System.setProperty("aws.configFile", NO_FILE);
    System.setProperty("aws.sharedCredentialsFile", NO_FILE);
  }

  static Operator ofOffice(Sandbox table) {
    return new Operator(TestApp.office(), "office", table);
  }

  Ran run(String... args) {
    return typing("", args);
  }

  Ran typing(String input, String... args) {
    return inProcess(app.loader(), input.getBytes(UTF_8), arguments(args));
  }

  /** Interrupts the command, as a signal does, once the test holds. */
  Ran stoppedWhen(BooleanSupplier isUnderWay, String... args) throws Exception {
    FutureTask<Ran> command = new FutureTask<>(() -> run(args));
    Thread thread = new Thread(command);
    thread.start();
    await(() -> command.isDone() || isUnderWay.getAsBoolean());
    thread.interrupt();
    return command.get().exits(130);
  }

  static Ran inProcess(ClassLoader app, byte[] input, List<String> args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        RootCommand.run(
            new Surroundings(new ByteArrayInputStream(input), out, err, false, app, STATE),
            args.toArray(String[]::new));
    return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  List<String> arguments(String... args) {
    List<String> all =
        new ArrayList<>(
            List.of(
                "--endpoint",
                table.endpoint().toString(),
                "--region",
                "us-east-1",
                "--model",
                model,
                "--table",
                table.name()));
    all.addAll(List.of(args));
    return all;
  }

  ProcessBuilder process(String... args) throws IOException, InterruptedException {
    return java(WarmJava.options(app, table), arguments(args));
  }

  static ProcessBuilder java(List<String> paths, List<String> args) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
    command.addAll(paths);
    command.add(Main.class.getName());
    command.addAll(args);
    ProcessBuilder process = new ProcessBuilder(command);
    process
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("AWS_") || name.contains("JAVA_"));
    process
        .environment()
        .putAll(
            Map.of(
                "AWS_ACCESS_KEY_ID",
                "test",
                "AWS_SECRET_ACCESS_KEY",
                "test",
                "AWS_EC2_METADATA_DISABLED",
                "true",
                "AWS_CONFIG_FILE",
                NO_FILE,
                "AWS_SHARED_CREDENTIALS_FILE",
                NO_FILE,
                "XDG_STATE_HOME",
                STATE.toString(),
                "TERM",
                "xterm"));
    return process;
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime() - deadline).as("Time left to wait").isNegative();
      Thread.sleep(50);
    }
  }

  /** Creates the table of notes, with ids from 1 and two authors. */
  void writeNotes(int count) {
    run("create-table", "--yes").clean();
    typing(notes(count), "load", "-", "--yes").clean();
  }

  static String notes(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            id ->
                "{\"type\":\"Note\",\"value\":{\"id\":%d,\"author\":\"a%d\"}}\n"
                    .formatted(id, id % 2))
        .collect(Collectors.joining());
  }

  /** The saved places of jobs that have got somewhere. */
  List<String> savedPlaces() {
    return table.rows().stream()
        .filter(row -> row.containsKey("_after"))
        .map(row -> row.get("PK").s())
        .toList();
  }
}
