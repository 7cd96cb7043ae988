/**
 * Writes the Java for a planned table, with one emitter for each kind of output. Start at {@code
 * Generator}.
 */
@NullMarked
package dev.dynaloom.processor.internal.generate;

import org.jspecify.annotations.NullMarked;
