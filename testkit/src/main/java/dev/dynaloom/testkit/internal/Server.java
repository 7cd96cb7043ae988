package dev.dynaloom.testkit.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs an engine's launcher script. The script listens on loopback, prints its port, and exits when
 * its standard input closes, so it ends with this JVM even if the JVM is killed.
 */
public final class Server {
  private static final int SECONDS_TO_START = 120;

  private Server() {}

  /**
   * Runs {@code interpreter script arguments}, where the script is a resource beside {@code owner}.
   */
  public static URI start(
      String interpreter, Class<?> owner, String resource, String... arguments) {
    try (InputStream text = Objects.requireNonNull(owner.getResourceAsStream(resource), resource)) {
      Path folder = Files.createTempDirectory("dynaloom-engine");
      Path script = folder.resolve(resource);
      Path log = folder.resolve("errors.log");
      List.of(folder, script, log).forEach(path -> path.toFile().deleteOnExit());
      Files.copy(text, script);

      List<String> command = new ArrayList<>(List.of(interpreter, script.toString()));
      command.addAll(List.of(arguments));
      Process process = new ProcessBuilder(command).redirectError(log.toFile()).start();
      // The hook also keeps the process, and so the pipe to its input, from being collected.
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
      return URI.create("http://127.0.0.1:" + port(process, log));
    } catch (IOException e) {
      throw new IllegalStateException(
          "Could not start the engine with "
              + interpreter
              + ". If its folder is damaged, delete it, and it will be installed again. "
              + e.getMessage(),
          e);
    }
  }

  private static int port(Process process, Path log) throws IOException {
    FutureTask<Integer> port =
        new FutureTask<>(() -> Integer.valueOf(process.inputReader(UTF_8).readLine()));
    new Thread(port, "dynaloom-engine-start").start();
    try {
      return port.get(SECONDS_TO_START, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException | InterruptedException e) {
      process.destroyForcibly();
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw new IOException("It printed no port.\n" + Installation.tail(log), e);
    }
  }
}
