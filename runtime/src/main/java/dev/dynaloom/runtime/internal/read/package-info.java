/** Reads by key. */
@NullMarked
package dev.dynaloom.runtime.internal.read;

import org.jspecify.annotations.NullMarked;
