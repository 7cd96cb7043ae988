/** A help desk, whose types between them take every write path. */
@NullMarked
package dev.dynaloom.acceptance.writes;

import org.jspecify.annotations.NullMarked;
