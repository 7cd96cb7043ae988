/** A model for the order, ranges and paging of queries. */
@NullMarked
package dev.dynaloom.acceptance.queries;

import org.jspecify.annotations.NullMarked;
