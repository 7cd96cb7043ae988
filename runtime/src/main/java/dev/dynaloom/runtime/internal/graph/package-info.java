/** Walks over edges, a level at a time. */
@NullMarked
package dev.dynaloom.runtime.internal.graph;

import org.jspecify.annotations.NullMarked;
