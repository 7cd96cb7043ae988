/** Offices, in a hierarchy of places that one sort key holds. */
@NullMarked
package dev.dynaloom.samples.offices;

import org.jspecify.annotations.NullMarked;
