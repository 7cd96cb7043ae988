/**
 * The first stage: turns the compiler's elements into a model, resolving every name. What cannot be
 * read is reported and left out, so that the rest is still read and checked.
 */
@NullMarked
package dev.dynaloom.processor.internal.read;

import org.jspecify.annotations.NullMarked;
