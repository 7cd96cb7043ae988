package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @TotalOf} field.
 *
 * @param via the child's field, which refers to this type unless the model has an error
 * @param sum the child's field to sum, or null to count
 */
public record TotalRule(
    Field field, ClassRef child, Field via, @Nullable Field sum, @Nullable WhenClauses when) {
  /** The child's fields that decide what it adds. */
  public List<Field> inputs() {
    Stream<Field> tested =
        when == null ? Stream.of() : when.clauses().stream().map(WhenClauses.Clause::field);
    return Stream.concat(Stream.ofNullable(sum), tested).toList();
  }
}
