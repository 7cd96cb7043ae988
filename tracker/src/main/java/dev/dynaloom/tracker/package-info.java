/** A multi-tenant issue tracker: its start-up and its settings. */
@NullMarked
package dev.dynaloom.tracker;

import org.jspecify.annotations.NullMarked;
