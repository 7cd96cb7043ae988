/** Dumps and loads. */
@NullMarked
package dev.dynaloom.cli.internal.transfer;

import org.jspecify.annotations.NullMarked;
