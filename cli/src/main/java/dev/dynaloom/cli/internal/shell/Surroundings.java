package dev.dynaloom.cli.internal.shell;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * What a command takes from its process.
 *
 * @param isTerminal whether {@code err} is one, and can redraw a line
 * @param classes loads the application
 * @param stateFolder holds what one run leaves for the next
 */
public record Surroundings(
    InputStream in,
    OutputStream out,
    OutputStream err,
    boolean isTerminal,
    ClassLoader classes,
    Path stateFolder) {

  public static Surroundings ofThisProcess() {
    String state = Objects.requireNonNullElse(System.getenv("XDG_STATE_HOME"), "");
    Path states =
        state.isEmpty()
            ? Path.of(System.getProperty("user.home"), ".local", "state")
            : Path.of(state);
    return new Surroundings(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        errorsGoToATerminal() && !"dumb".equals(System.getenv("TERM")),
        Thread.currentThread().getContextClassLoader(),
        states.resolve("dynaloom"));
  }

  /** Java speaks only of input and output together, so Linux is asked first. */
  private static boolean errorsGoToATerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException otherSystem) {
      return hasConsole();
    }
  }

  /** From Java 22 there may be a console without a terminal. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
