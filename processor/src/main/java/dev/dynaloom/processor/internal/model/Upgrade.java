package dev.dynaloom.processor.internal.model;

import java.util.List;

/**
 * One converter in an {@code @UpgradedBy}.
 *
 * @param now the record of the fields as they are. Each has the attribute of the item's field
 * @param before the record of the fields as they were stored
 * @param inputs the item's fields that both records have
 * @param results the item's fields that only {@code now} has in that form
 * @param sources the fields of {@code before} that are no inputs
 */
public record Upgrade(
    ClassRef converter,
    Structure now,
    Structure before,
    List<Field> inputs,
    List<Field> results,
    List<Field> sources,
    Location location) {
  public Upgrade {
    inputs = List.copyOf(inputs);
    results = List.copyOf(results);
    sources = List.copyOf(sources);
  }
}
