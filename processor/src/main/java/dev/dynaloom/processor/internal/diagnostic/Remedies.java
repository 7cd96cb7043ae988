package dev.dynaloom.processor.internal.diagnostic;

/**
 * What a user does in the build tool at hand. Each is a command that can follow "To do so," and
 * takes the place of its name in a {@link Problem#text()}.
 *
 * @param updateLock records safe changes in the lock: {@code {updateLock}}
 * @param acceptChange records every change: {@code {acceptChange}}
 * @param finish drops the old forms that the lock keeps: {@code {finish}}
 */
public record Remedies(String updateLock, String acceptChange, String finish) {
  /** For a build that runs the annotation processor itself. */
  public static final Remedies COMPILER_OPTIONS =
      new Remedies(
          "compile with -Adynaloom.lock=generate",
          "compile once with -Adynaloom.lock=accept",
          "compile once with -Adynaloom.lock=finish");

  /** Comes before the arguments are filled in, as those may hold a user's own braces. */
  String fill(String template) {
    return template
        .replace("{updateLock}", updateLock.replace("%", "%%"))
        .replace("{acceptChange}", acceptChange.replace("%", "%%"))
        .replace("{finish}", finish.replace("%", "%%"));
  }
}
