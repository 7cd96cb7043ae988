/** Step 2: what the given keys serve, and what no key could. */
@NullMarked
package dev.dynaloom.processor.internal.plan.match;

import org.jspecify.annotations.NullMarked;
