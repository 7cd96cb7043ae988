package dev.dynaloom.maven.internal.report;

/** A key, a call or a stored value, which a report sets apart from prose. */
public record Code(String text) {
  @Override
  public String toString() {
    return text;
  }
}
