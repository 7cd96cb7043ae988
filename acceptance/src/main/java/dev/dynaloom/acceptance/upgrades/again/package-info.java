/** The office when a field that has changed once changes again. */
@NullMarked
package dev.dynaloom.acceptance.upgrades.again;

import org.jspecify.annotations.NullMarked;
