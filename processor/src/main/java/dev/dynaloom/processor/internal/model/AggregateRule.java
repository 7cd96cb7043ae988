package dev.dynaloom.processor.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An {@code @Aggregate}. It always counts; the fields of its other figures are numbers. */
public record AggregateRule(
    String name,
    List<Part> by,
    @Nullable WhenClauses when,
    List<Field> sum,
    List<Field> min,
    List<Field> max,
    Location location) {
  public AggregateRule {
    by = List.copyOf(by);
    sum = List.copyOf(sum);
    min = List.copyOf(min);
    max = List.copyOf(max);
  }
}
