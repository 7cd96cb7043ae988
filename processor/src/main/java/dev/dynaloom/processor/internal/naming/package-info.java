/** How generated Java spells names and text, for the planner, the generator and the tools alike. */
@NullMarked
package dev.dynaloom.processor.internal.naming;

import org.jspecify.annotations.NullMarked;
