/** Removes all trace of a value, or of a tenant. */
@NullMarked
package dev.dynaloom.runtime.internal.erase;

import org.jspecify.annotations.NullMarked;
