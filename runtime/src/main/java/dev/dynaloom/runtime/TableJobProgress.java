package dev.dynaloom.runtime;

/**
 * How far one run of a job has come. The counts go on from one step to the next.
 *
 * @param step what it is doing
 * @param seen the rows that it has scanned, or the values that a load has taken from its stream
 * @param changed how many it has mended, stored or removed
 */
public record TableJobProgress(String step, long seen, long changed) {}
