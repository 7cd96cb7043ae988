/** The model of the README. */
@NullMarked
package dev.dynaloom.samples.social;

import org.jspecify.annotations.NullMarked;
