/** Step 4: key templates for the chosen slots. */
@NullMarked
package dev.dynaloom.processor.internal.plan.derive;

import org.jspecify.annotations.NullMarked;
