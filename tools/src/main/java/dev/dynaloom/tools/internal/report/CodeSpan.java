package dev.dynaloom.tools.internal.report;

import java.util.List;

/** A key, a call or a stored value, which a report sets apart from prose. */
public record CodeSpan(String text) {
  /** A key condition's tests, to set one on a line. */
  public List<String> terms() {
    return List.of(text.split(" (?=AND )", -1));
  }

  /** A call, cut before its arguments, where a line may break. */
  public List<String> pieces() {
    return List.of(text.split("(?<=\\()(?!\\))", -1));
  }

  @Override
  public String toString() {
    return text;
  }
}
