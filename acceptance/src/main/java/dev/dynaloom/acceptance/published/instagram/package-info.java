/** Alex DeBrie's Instagram model, declared from its six reads and five writes. */
@NullMarked
package dev.dynaloom.acceptance.published.instagram;

import org.jspecify.annotations.NullMarked;
