/** Measures Dynaloom beside the Enhanced Client and the bare SDK. See docs/performance.md. */
@NullMarked
package dev.dynaloom.benchmarks;

import org.jspecify.annotations.NullMarked;
