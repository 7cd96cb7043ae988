/** The rows of an entity's history, and its draft. */
@NullMarked
package dev.dynaloom.runtime.internal.history;

import org.jspecify.annotations.NullMarked;
