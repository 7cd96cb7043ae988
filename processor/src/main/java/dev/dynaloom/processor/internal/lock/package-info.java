/**
 * The lock file: what stored data depends on, and what a change of the model would do to that data.
 */
@NullMarked
package dev.dynaloom.processor.internal.lock;

import org.jspecify.annotations.NullMarked;
