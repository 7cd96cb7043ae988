package dev.dynaloom.cli.internal.shell;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/**
 * Keeps the logs of the SDK and the application out of results, and shows Dynaloom's as warnings.
 */
public final class LibraryLogs implements AutoCloseable {
  private static final PrintStream NOWHERE =
      new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);

  private final Logger ours = Logger.getLogger("dev.dynaloom");
  private final PrintStream out = System.out;
  private final Handler handler;

  /** An unconfigured Logback prints every request to the standard output. */
  public LibraryLogs(Terminal terminal, boolean verbose) {
    System.setOut(verbose ? System.err : NOWHERE);
    if (!verbose) {
      startSlf4jQuietly();
    }
    handler =
        new Handler() {
          @Override
          public void publish(LogRecord log) {
            terminal.warn(
                log.getMessage()
                    + (log.getThrown() == null ? "" : ": " + log.getThrown().getMessage()));
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    ours.addHandler(handler);
    ours.setUseParentHandlers(false);
  }

  /** It would complain that it has no backend. */
  private static void startSlf4jQuietly() {
    PrintStream err = System.err;
    System.setErr(NOWHERE);
    try {
      software.amazon.awssdk.utils.Logger.loggerFor(LibraryLogs.class);
    } finally {
      System.setErr(err);
    }
  }

  @Override
  public void close() {
    ours.removeHandler(handler);
    ours.setUseParentHandlers(true);
    System.setOut(out);
  }
}
