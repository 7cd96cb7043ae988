/** AWS's online shop, declared from its sixteen reads with derived keys. */
@NullMarked
package dev.dynaloom.acceptance.published.shop;

import org.jspecify.annotations.NullMarked;
