package dev.dynaloom.processor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An item's hand-made keys in the table or in one declared index, with a template for every key
 * attribute, also where the user left it out.
 *
 * @param index null for the table itself
 * @param implied whether there is no {@code @Keys} for this index, but the item is in it all the
 *     same, since its fields or its other keys fill all of the index's key attributes
 * @param overlapping whether another type may have keys of this form
 */
public record HandKeys(
    @Nullable String index,
    List<Template> partition,
    List<Template> sort,
    boolean implied,
    boolean overlapping,
    Location location) {
  public HandKeys {
    partition = List.copyOf(partition);
    sort = List.copyOf(sort);
  }

  /** The partition key's templates, then the sort key's. */
  public List<Template> templates() {
    return Stream.concat(partition.stream(), sort.stream()).toList();
  }
}
