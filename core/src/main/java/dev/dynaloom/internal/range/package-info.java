/** Turns a pattern and its arguments into a key condition, for queries and for the report. */
@NullMarked
package dev.dynaloom.internal.range;

import org.jspecify.annotations.NullMarked;
