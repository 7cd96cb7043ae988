package dev.dynaloom.cli.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;

/**
 * Results go to the standard output and all else to the standard error, always as {@link Visible}
 * text.
 */
public final class Terminal {
  private static final String CLEAR_LINE = "\r\033[K";

  private final Surroundings surroundings;
  private final OutputStream out;
  private final PrintStream err;
  private boolean showsStatus;

  public Terminal(Surroundings surroundings) {
    this.surroundings = surroundings;
    this.out = new BufferedOutputStream(surroundings.out());
    this.err = new PrintStream(surroundings.err(), true, UTF_8);
  }

  /** One line of the result. */
  public synchronized void print(String line) {
    clearStatus();
    try {
      out.write((Visible.of(line) + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw CommandFailure.cannot("write the output", e);
    }
  }

  public void print(JsonElement json) {
    print(json.toString());
  }

  /** One line for the person who watches. */
  public synchronized void say(String line) {
    clearStatus();
    flush();
    err.println(Visible.of(line));
  }

  public void warn(String message) {
    explain("Warning: " + message);
  }

  /**
   * A message of several lines. The later ones are indented, so that none passes for a message of
   * its own.
   */
  public synchronized void explain(String message) {
    say(message.lines().findFirst().orElse(""));
    message.stripTrailing().lines().skip(1).forEach(line -> say("  " + line));
  }

  /**
   * Reads the answer from the standard input, also where a build tool stands in between. Empty at
   * its end.
   */
  public Optional<String> ask(String question) {
    err.print(question + " ");
    err.flush();
    Interruption.setWaitingForInput(true);
    try {
      Optional<String> answer =
          Optional.ofNullable(
              new BufferedReader(new InputStreamReader(surroundings.in(), UTF_8)).readLine());
      if (answer.isEmpty() || !canRedraw()) {
        err.println();
      }
      return answer;
    } catch (IOException e) {
      throw CommandFailure.cannot("read the answer", e);
    } finally {
      Interruption.setWaitingForInput(false);
    }
  }

  public synchronized void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw CommandFailure.cannot("write the output", e);
    }
  }

  /** The last words of a failed command, which may have failed because its output did. */
  public synchronized void fail(String message) {
    try {
      explain(message);
    } catch (CommandFailure outputIsGone) {
      err.println(Visible.of(message));
    }
  }

  boolean canRedraw() {
    return surroundings.isTerminal();
  }

  /** Replaces the last status. Any other output removes it. */
  synchronized void showStatus(String line) {
    err.print(CLEAR_LINE + Visible.of(line));
    err.flush();
    showsStatus = true;
  }

  public synchronized void clearStatus() {
    if (showsStatus) {
      err.print(CLEAR_LINE);
      err.flush();
      showsStatus = false;
    }
  }
}
