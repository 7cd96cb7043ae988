package dev.dynaloom.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A running command, whose output goes to files. */
record Child(Process process, Path out, Path err) implements AutoCloseable {
  static Child start(ProcessBuilder command) throws IOException {
    Path out = Files.createTempFile(TestApp.SCRATCH, "out", "");
    Path err = Files.createTempFile(TestApp.SCRATCH, "err", "");
    return new Child(
        command.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  static Ran run(ProcessBuilder command) throws IOException, InterruptedException {
    try (Child child = start(command)) {
      child.process.getOutputStream().close();
      return child.end();
    }
  }

  void type(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  void awaitOutput(String text) throws InterruptedException {
    Operator.await(() -> !process.isAlive() || read(out).contains(text));
    assertThat(read(out)).contains(text);
  }

  Ran end() throws InterruptedException {
    Operator.await(() -> !process.isAlive());
    return new Ran(process.exitValue(), read(out), read(err));
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
