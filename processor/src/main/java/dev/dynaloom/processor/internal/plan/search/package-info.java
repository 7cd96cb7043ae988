/** Step 3: slots for the other needs, on the fewest indexes. */
@NullMarked
package dev.dynaloom.processor.internal.plan.search;

import org.jspecify.annotations.NullMarked;
