/** Step 1: each type's needs, and the keys that are already given. */
@NullMarked
package dev.dynaloom.processor.internal.plan.draft;

import org.jspecify.annotations.NullMarked;
