/** Every kind of item that holds a value, while an upgrade is open. */
@NullMarked
package dev.dynaloom.acceptance.release02.upgrading;

import org.jspecify.annotations.NullMarked;
