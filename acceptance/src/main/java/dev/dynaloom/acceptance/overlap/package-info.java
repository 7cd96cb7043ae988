/** Types whose hand-made keys could collide. */
@NullMarked
package dev.dynaloom.acceptance.overlap;

import org.jspecify.annotations.NullMarked;
