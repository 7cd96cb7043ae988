/** Runs queries and scans: requests, paging, the merging of shards, and cursors. */
@NullMarked
package dev.dynaloom.runtime.internal.query;

import org.jspecify.annotations.NullMarked;
