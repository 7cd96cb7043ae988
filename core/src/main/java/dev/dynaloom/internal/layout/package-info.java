/**
 * The planner's result as plain data: which rows each type owns, their keys, and how each pattern
 * reads them. Everything here speaks of stored names, never of Java's.
 */
@NullMarked
package dev.dynaloom.internal.layout;

import org.jspecify.annotations.NullMarked;
