package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A hand-made template for one key attribute.
 *
 * @param segments at least one; no two literals are adjacent
 */
public record Template(String attribute, List<Segment> segments) {
  public Template {
    segments = List.copyOf(segments);
  }

  /** A piece of a template. */
  public sealed interface Segment {}

  /** Text that is written as it is. */
  public record Literal(String text) implements Segment {
    @Override
    public String toString() {
      return text.replace("{", "{{").replace("}", "}}");
    }
  }

  /**
   * A field's value.
   *
   * @param width the digits that a whole number is padded to with zeros, or 0
   * @param timePattern the {@link DateTimeFormatter} pattern that a time is written with, or null
   */
  public record Placeholder(Field field, int width, @Nullable String timePattern)
      implements Segment {
    @Override
    public String toString() {
      String format = timePattern == null ? "0".repeat(width) : timePattern;
      return "{" + field.name() + (format.isEmpty() ? "" : ":" + format) + "}";
    }
  }

  public List<Placeholder> placeholders() {
    return segments.stream()
        .filter(Placeholder.class::isInstance)
        .map(Placeholder.class::cast)
        .toList();
  }

  /** The template as a user writes it. */
  @Override
  public String toString() {
    return segments.stream().map(Segment::toString).collect(Collectors.joining());
  }
}
