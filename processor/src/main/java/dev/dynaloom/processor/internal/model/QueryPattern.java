package dev.dynaloom.processor.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code @AccessPattern}.
 *
 * @param by led by the item's tenant field, unless it is {@code acrossTenants}
 * @param when null if the pattern covers every item
 * @param returns null for the item itself. Otherwise a record whose fields have the names, types
 *     and stored forms of fields of the item.
 * @param index the declared index to use, or null to let the planner choose
 */
public record QueryPattern(
    String name,
    List<Part> by,
    List<Part> sortBy,
    @Nullable WhenClauses when,
    boolean consistent,
    int shards,
    @Nullable Structure returns,
    boolean local,
    boolean ownIndex,
    boolean scan,
    boolean acrossTenants,
    @Nullable String index,
    Location location) {
  public QueryPattern {
    by = List.copyOf(by);
    sortBy = List.copyOf(sortBy);
  }
}
