/** What generated tables and stores extend: each operation, handed to one loop or the other. */
@NullMarked
package dev.dynaloom.runtime.internal.store;

import org.jspecify.annotations.NullMarked;
