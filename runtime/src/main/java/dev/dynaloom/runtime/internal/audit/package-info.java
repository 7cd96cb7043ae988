/**
 * Compares the rows that are stored with the rows that their values own, and mends the difference.
 */
@NullMarked
package dev.dynaloom.runtime.internal.audit;

import org.jspecify.annotations.NullMarked;
