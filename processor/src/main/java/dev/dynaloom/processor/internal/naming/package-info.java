/** What generated code calls things, for the planner, the generator and the tools alike. */
@NullMarked
package dev.dynaloom.processor.internal.naming;

import org.jspecify.annotations.NullMarked;
