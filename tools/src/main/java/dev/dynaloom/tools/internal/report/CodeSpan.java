package dev.dynaloom.tools.internal.report;

/** A key, a call or a stored value, which a report sets apart from prose. */
public record CodeSpan(String text) {
  @Override
  public String toString() {
    return text;
  }
}
