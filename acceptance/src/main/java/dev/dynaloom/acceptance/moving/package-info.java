/** One application before and after its ids changed. */
@NullMarked
package dev.dynaloom.acceptance.moving;

import org.jspecify.annotations.NullMarked;
