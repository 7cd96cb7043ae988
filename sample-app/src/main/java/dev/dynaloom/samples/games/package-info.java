/** Game invitations, where a composite sort key does the work of a filter. */
@NullMarked
package dev.dynaloom.samples.games;

import org.jspecify.annotations.NullMarked;
