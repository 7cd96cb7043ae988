/** A type that expires, before its upgrade. */
@NullMarked
package dev.dynaloom.acceptance.lapsing.before;

import org.jspecify.annotations.NullMarked;
