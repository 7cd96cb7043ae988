/** The types that a generated table takes and returns. */
@NullMarked
package dev.dynaloom.runtime;

import org.jspecify.annotations.NullMarked;
