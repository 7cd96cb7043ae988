/**
 * The model behind the manual's pages on sparse indexes, lookups, projections, scans, unique values
 * and expiry.
 */
@NullMarked
package dev.dynaloom.acceptance.patterns;

import org.jspecify.annotations.NullMarked;
