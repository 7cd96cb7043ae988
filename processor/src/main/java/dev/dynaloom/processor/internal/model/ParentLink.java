package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A {@code @References} field, with the copies that are made through it.
 *
 * @param fields one for each of the parent's ids and in their order; the last has the annotation
 * @param copies by field name
 */
public record ParentLink(ClassRef parent, List<Field> fields, List<Repeat> copies) {
  public ParentLink {
    fields = List.copyOf(fields);
    copies = List.copyOf(copies);
  }

  /** A field of the child that repeats the parent's field {@code source}. */
  public record Repeat(Field field, Field source, boolean eventual) {}

  public Field field() {
    return fields.get(fields.size() - 1);
  }

  public boolean isEventual() {
    return copies.stream().anyMatch(Repeat::eventual);
  }

  /** Whether the pattern finds every child of a parent, and only once. */
  public boolean isListedBy(QueryPattern pattern) {
    return !pattern.scan()
        && pattern.when() == null
        && Set.copyOf(pattern.by())
            .equals(fields.stream().map(Part::of).collect(Collectors.toSet()))
        && pattern.sortBy().stream().allMatch(part -> part.field().required());
  }
}
