/** Runs the stages in order for each table, and drives them from the compiler's rounds. */
@NullMarked
package dev.dynaloom.processor.internal.pipeline;

import org.jspecify.annotations.NullMarked;
