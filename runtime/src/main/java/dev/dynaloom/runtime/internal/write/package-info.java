/**
 * The one write path. A {@link dev.dynaloom.runtime.internal.write.Commit} turns what the caller
 * wants into the difference between the rows stored and the rows owned, and sends it as one
 * request.
 *
 * <p>What it has not read, it assumes, and makes a condition. A failed condition brings back the
 * row, and the commit is planned again from that. So every rule is checked in one place, against a
 * row at hand, and the conditions only have to notice that the plan's premises no longer hold.
 */
@NullMarked
package dev.dynaloom.runtime.internal.write;

import org.jspecify.annotations.NullMarked;
