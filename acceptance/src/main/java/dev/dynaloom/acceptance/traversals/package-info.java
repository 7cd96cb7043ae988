/** A graph with every way of storing an edge. */
@NullMarked
package dev.dynaloom.acceptance.traversals;

import org.jspecify.annotations.NullMarked;
