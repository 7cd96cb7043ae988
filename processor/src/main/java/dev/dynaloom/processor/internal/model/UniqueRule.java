package dev.dynaloom.processor.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @Unique} field.
 *
 * @param namespace null unless the user named one; rules that share one agree on their types
 */
public record UniqueRule(
    Field field,
    List<Field> within,
    boolean ignoreCase,
    @Nullable String namespace,
    Location location) {
  public UniqueRule {
    within = List.copyOf(within);
  }
}
