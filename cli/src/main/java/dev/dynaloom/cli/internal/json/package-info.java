/** Stored values and requests as JSON. */
@NullMarked
package dev.dynaloom.cli.internal.json;

import org.jspecify.annotations.NullMarked;
