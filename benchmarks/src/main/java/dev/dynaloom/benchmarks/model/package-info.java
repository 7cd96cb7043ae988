/** The table that the benchmarks use. */
@NullMarked
package dev.dynaloom.benchmarks.model;

import org.jspecify.annotations.NullMarked;
