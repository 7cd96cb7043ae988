/** Judges and explains a finished design, and changes nothing. */
@NullMarked
package dev.dynaloom.processor.internal.plan.review;

import org.jspecify.annotations.NullMarked;
