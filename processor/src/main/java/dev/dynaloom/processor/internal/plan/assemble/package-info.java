/** Step 5: the layout, with the lock's revisions. */
@NullMarked
package dev.dynaloom.processor.internal.plan.assemble;

import org.jspecify.annotations.NullMarked;
