/** The office after its upgrades were finished. */
@NullMarked
package dev.dynaloom.acceptance.upgrades.finished;

import org.jspecify.annotations.NullMarked;
