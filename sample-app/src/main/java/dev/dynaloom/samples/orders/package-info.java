/** Orders, read from the table, a local index and a global index. */
@NullMarked
package dev.dynaloom.samples.orders;

import org.jspecify.annotations.NullMarked;
