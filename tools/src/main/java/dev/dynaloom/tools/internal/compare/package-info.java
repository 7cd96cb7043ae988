/** A design beside others: what its patterns could be, and what the base branch has. */
@NullMarked
package dev.dynaloom.tools.internal.compare;

import org.jspecify.annotations.NullMarked;
