/**
 * What a user declared, as immutable data with every name resolved. The read stage makes it, and
 * later stages need no compiler to use it.
 */
@NullMarked
package dev.dynaloom.processor.internal.model;

import org.jspecify.annotations.NullMarked;
