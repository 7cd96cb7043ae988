/**
 * The second stage: the rules that a model must keep whatever its layout. Rules that depend on
 * where a pattern is placed belong to the planner.
 */
@NullMarked
package dev.dynaloom.processor.internal.check;

import org.jspecify.annotations.NullMarked;
