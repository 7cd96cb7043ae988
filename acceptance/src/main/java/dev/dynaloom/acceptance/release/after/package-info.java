/**
 * The next revision of the model in {@code before}. Its lock has every entry that a change adds.
 */
@NullMarked
package dev.dynaloom.acceptance.release.after;

import org.jspecify.annotations.NullMarked;
