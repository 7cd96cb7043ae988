/** Tables whose key attributes are the ids themselves, as most that other tools made are. */
@NullMarked
package dev.dynaloom.acceptance.plainkeys;

import org.jspecify.annotations.NullMarked;
