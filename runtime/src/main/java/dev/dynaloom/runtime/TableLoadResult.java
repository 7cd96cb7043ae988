package dev.dynaloom.runtime;

/**
 * What one run of a load did with the values of its share.
 *
 * @param skipped those that were there already, as they are or as the options allow
 * @param failed those that the failure handler was given
 */
public record TableLoadResult(long created, long replaced, long skipped, long failed) {}
