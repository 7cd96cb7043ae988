/** AWS's device state log, declared from its five reads with derived keys. */
@NullMarked
package dev.dynaloom.acceptance.published.devicelog;

import org.jspecify.annotations.NullMarked;
