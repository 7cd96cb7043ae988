/** A delivery service: seven entities and twelve questions. */
@NullMarked
package dev.dynaloom.samples.delivery;

import org.jspecify.annotations.NullMarked;
