/** A model for reads through the interceptor. */
@NullMarked
package dev.dynaloom.acceptance.fastreads;

import org.jspecify.annotations.NullMarked;
