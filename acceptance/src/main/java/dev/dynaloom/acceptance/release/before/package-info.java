/** A model as it was first deployed. The package {@code after} has its next revision. */
@NullMarked
package dev.dynaloom.acceptance.release.before;

import org.jspecify.annotations.NullMarked;
