/** The office while it stores both forms of its changed fields. */
@NullMarked
package dev.dynaloom.acceptance.upgrades.both;

import org.jspecify.annotations.NullMarked;
