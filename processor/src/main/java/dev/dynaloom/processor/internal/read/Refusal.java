package dev.dynaloom.processor.internal.read;

import java.util.function.Consumer;

/**
 * Ends the reading of one type or one piece of text. Its message completes a diagnostic, so it says
 * what was found and what to do.
 */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  Refusal(String reason) {
    super(reason, null, false, false);
  }

  /** For a fault that has a diagnostic of its own already. */
  static Refusal alreadyReported() {
    return new Refusal("");
  }

  /** The same refusal, with what led to it in front of its reason. */
  Refusal because(String lead) {
    return "".equals(getMessage()) ? this : new Refusal(lead + getMessage());
  }

  /** Passes the reason on, unless it has been reported. */
  void ifNew(Consumer<String> report) {
    String reason = getMessage();
    if (reason != null && !reason.isEmpty()) {
      report.accept(reason);
    }
  }
}
