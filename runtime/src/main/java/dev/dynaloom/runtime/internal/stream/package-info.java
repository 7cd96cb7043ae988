/** Delivers a table's stream records to handlers and aggregates, from a poller or from Lambda. */
@NullMarked
package dev.dynaloom.runtime.internal.stream;

import org.jspecify.annotations.NullMarked;
