/** AWS's device state log, with its authors' keys. */
@NullMarked
package dev.dynaloom.acceptance.adopted.devicelog;

import org.jspecify.annotations.NullMarked;
