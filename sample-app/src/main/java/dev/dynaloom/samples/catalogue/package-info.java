/** A media catalogue, with one-to-many and many-to-many relationships in one table. */
@NullMarked
package dev.dynaloom.samples.catalogue;

import org.jspecify.annotations.NullMarked;
