package dev.dynaloom.processor.internal.diagnostic;

import dev.dynaloom.processor.internal.model.Location;
import java.util.Locale;

/** One occurrence of a {@link Problem}. */
public record Diagnostic(String code, Severity severity, String message, Location location) {
  /** Fills the problem's text with {@code arguments}. */
  public static Diagnostic of(Problem problem, Location location, Object... arguments) {
    return of(Remedies.COMPILER_OPTIONS, problem, location, arguments);
  }

  static Diagnostic of(Remedies remedies, Problem problem, Location location, Object... arguments) {
    String message = String.format(Locale.ROOT, remedies.fill(problem.text()), arguments);
    return new Diagnostic(problem.code(), problem.severity(), message, location);
  }

  Diagnostic asError() {
    return new Diagnostic(code, Severity.ERROR, message, location);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The message with its code in front, as a compiler prints it after the place. */
  public String text() {
    return "[" + code + "] " + message;
  }

  @Override
  public String toString() {
    String place = location.toString();
    return place.isEmpty() ? text() : place + ": " + text();
  }
}
