/** Keys with functions around their fields. */
@NullMarked
package dev.dynaloom.acceptance.keyparts;

import org.jspecify.annotations.NullMarked;
