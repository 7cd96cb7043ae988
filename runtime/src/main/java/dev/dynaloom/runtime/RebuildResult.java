package dev.dynaloom.runtime;

/**
 * What {@link ChangeConsumer#rebuildAggregates} did.
 *
 * @param itemsCorrected items that were missing from the figures, stale in them, or gone
 * @param groupsCorrected groups whose figures were not the total of their items
 * @param groupsUnchecked groups that seemed wrong but changed meanwhile; run it again for these
 */
public record RebuildResult(long itemsCorrected, long groupsCorrected, long groupsUnchecked) {}
