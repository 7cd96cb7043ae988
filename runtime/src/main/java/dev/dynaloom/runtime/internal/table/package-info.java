/** The table itself: creating it, comparing it with the layout, and adding what it lacks. */
@NullMarked
package dev.dynaloom.runtime.internal.table;

import org.jspecify.annotations.NullMarked;
