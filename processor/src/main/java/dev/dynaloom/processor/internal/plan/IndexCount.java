package dev.dynaloom.processor.internal.plan;

import org.jspecify.annotations.Nullable;

/**
 * How the number of global indexes compares with the fewest possible.
 *
 * @param used the global indexes of the layout, declared ones included
 * @param lowerBound no plan of this model has fewer, even one that ignores the lock
 * @param planned how many a new table would get: the fewest that give the lowest bill
 * @param forcedBy the type or collection that needs that many; null if none does
 * @param cutShort whether a search ran out of steps, so that a better plan may exist
 * @param explanation all of this in whole sentences
 */
public record IndexCount(
    int used,
    int lowerBound,
    int planned,
    @Nullable String forcedBy,
    boolean cutShort,
    String explanation) {

  public boolean isFewest() {
    return used == lowerBound;
  }

  /** Whether it has no index that a new table would do without. */
  public boolean isAsPlanned() {
    return used <= planned && (isFewest() || !cutShort);
  }
}
