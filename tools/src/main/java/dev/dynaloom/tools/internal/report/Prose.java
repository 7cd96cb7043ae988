package dev.dynaloom.tools.internal.report;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Text in which the names of operations lead to their place on the page. */
public record Prose(List<Phrase> phrases) {
  /** A stretch of it; {@code address} is null if it leads nowhere. */
  public record Phrase(String text, @Nullable String address) {}

  @Override
  public String toString() {
    return phrases.stream().map(Phrase::text).collect(Collectors.joining());
  }
}
