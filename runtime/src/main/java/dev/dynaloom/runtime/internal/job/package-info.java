/** What all long work on a table shares: its rate, types, workers, progress and saved place. */
@NullMarked
package dev.dynaloom.runtime.internal.job;

import org.jspecify.annotations.NullMarked;
