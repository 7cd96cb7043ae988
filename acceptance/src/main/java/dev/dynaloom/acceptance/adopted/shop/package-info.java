/** AWS's online shop, with its authors' keys. */
@NullMarked
package dev.dynaloom.acceptance.adopted.shop;

import org.jspecify.annotations.NullMarked;
