/** An upgrade that reads its type's version. */
@NullMarked
package dev.dynaloom.acceptance.upgrades.versioned;

import org.jspecify.annotations.NullMarked;
