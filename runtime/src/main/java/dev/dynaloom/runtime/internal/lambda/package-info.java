/** Lambda's event classes, which are an optional dependency. */
@NullMarked
package dev.dynaloom.runtime.internal.lambda;

import org.jspecify.annotations.NullMarked;
