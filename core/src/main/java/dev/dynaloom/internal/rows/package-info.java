/** The rows that a value owns. Writes, audits, backfills and the report all get them from here. */
@NullMarked
package dev.dynaloom.internal.rows;

import org.jspecify.annotations.NullMarked;
