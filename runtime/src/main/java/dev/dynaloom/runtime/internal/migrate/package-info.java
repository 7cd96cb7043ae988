/** Brings a live table in line with the layout: its indexes first, then its rows. */
@NullMarked
package dev.dynaloom.runtime.internal.migrate;

import org.jspecify.annotations.NullMarked;
