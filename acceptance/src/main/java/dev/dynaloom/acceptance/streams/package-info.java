/** A model for change events and aggregates. */
@NullMarked
package dev.dynaloom.acceptance.streams;

import org.jspecify.annotations.NullMarked;
