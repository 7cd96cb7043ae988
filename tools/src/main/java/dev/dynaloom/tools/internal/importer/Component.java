package dev.dynaloom.tools.internal.importer;

import org.jspecify.annotations.Nullable;

/**
 * A component of an imported record.
 *
 * @param attribute null if it is stored only inside keys
 * @param type as Java source names it, boxed
 */
record Component(String name, @Nullable String attribute, String type, boolean nullable) {}
