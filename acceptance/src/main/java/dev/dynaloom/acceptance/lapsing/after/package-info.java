/** A type that expires, with an upgrade. */
@NullMarked
package dev.dynaloom.acceptance.lapsing.after;

import org.jspecify.annotations.NullMarked;
