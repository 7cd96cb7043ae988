/** Resolver groups, whose writes span several items and are all or nothing. */
@NullMarked
package dev.dynaloom.samples.resolver;

import org.jspecify.annotations.NullMarked;
