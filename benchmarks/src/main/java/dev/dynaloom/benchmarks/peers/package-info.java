/** The same order, mapped by the Enhanced Client and by hand. */
@NullMarked
package dev.dynaloom.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
