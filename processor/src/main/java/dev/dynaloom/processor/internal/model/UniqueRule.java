package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @Unique} field.
 *
 * @param within led by the item's tenant field, unless it is {@code acrossTenants}
 * @param namespace null unless the user named one; rules that share one agree on their types
 */
public record UniqueRule(
    Field field,
    List<Field> within,
    boolean ignoreCase,
    boolean acrossTenants,
    @Nullable String namespace,
    @Nullable WhenClauses when,
    Location location) {
  public UniqueRule {
    within = List.copyOf(within);
  }

  /** The fields that are unique together: those of {@code within}, then the field. */
  public List<Field> fields() {
    return Stream.concat(within.stream(), Stream.of(field)).toList();
  }
}
