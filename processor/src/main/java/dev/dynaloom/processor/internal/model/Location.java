package dev.dynaloom.processor.internal.model;

import java.util.Set;

/**
 * Where something was declared. It holds names, so that it outlives the compiler's round.
 *
 * @param type the qualified name of the class, or empty for a place that is not Java
 * @param member the field or method, or empty for the class itself
 * @param annotation the simple name of one of our annotations there, or empty
 * @param occurrence which of the repeats of that annotation, from 0
 * @param file the source file, or empty if the compiler does not tell
 * @param line from 1, or 0 if unknown
 * @param suppressed the codes of the warnings that are accepted here or further out
 */
public record Location(
    String type,
    String member,
    String annotation,
    int occurrence,
    String file,
    int line,
    Set<String> suppressed) {
  /** For what has no place in any file. */
  public static final Location NONE = inFile("", 0);

  public Location {
    suppressed = Set.copyOf(suppressed);
  }

  /** A place in a file that is not Java, such as the lock. */
  public static Location inFile(String file, int line) {
    return new Location("", "", "", 0, file, line, Set.of());
  }

  @Override
  public String toString() {
    if (!file.isEmpty()) {
      return line == 0 ? file : file + ":" + line;
    }
    if (!annotation.isEmpty()) {
      return type + ", @" + annotation + (occurrence == 0 ? "" : " number " + (occurrence + 1));
    }
    return member.isEmpty() ? type : type + "." + member;
  }
}
