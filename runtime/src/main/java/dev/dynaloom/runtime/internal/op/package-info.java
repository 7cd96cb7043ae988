/** Operations as values, and the two loops that run them. */
@NullMarked
package dev.dynaloom.runtime.internal.op;

import org.jspecify.annotations.NullMarked;
