/** An office before any of its fields changed. */
@NullMarked
package dev.dynaloom.acceptance.upgrades.original;

import org.jspecify.annotations.NullMarked;
