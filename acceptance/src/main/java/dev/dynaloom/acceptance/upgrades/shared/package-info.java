/** An upgrade of a type that another program writes too. */
@NullMarked
package dev.dynaloom.acceptance.upgrades.shared;

import org.jspecify.annotations.NullMarked;
