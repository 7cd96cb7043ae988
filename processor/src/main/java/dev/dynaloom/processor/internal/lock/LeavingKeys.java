package dev.dynaloom.processor.internal.lock;

import dev.dynaloom.internal.layout.Placement;

/**
 * Keys that no declared pattern needs. They are written for older code until the change is
 * finished.
 *
 * @param type the stored name of the type
 * @param kind the kind of row that has them
 * @param keys in an index, or those of a lookup row, which then leaves as a whole
 */
public record LeavingKeys(String type, String kind, Placement keys) {}
