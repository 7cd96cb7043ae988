/** The REST API. */
@NullMarked
package dev.dynaloom.tracker.api;

import org.jspecify.annotations.NullMarked;
