/** A model for what must stay bounded: many shards, long keys and an expiring history. */
@NullMarked
package dev.dynaloom.acceptance.bounds;

import org.jspecify.annotations.NullMarked;
