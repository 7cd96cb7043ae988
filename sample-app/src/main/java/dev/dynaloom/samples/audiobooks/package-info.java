/** The mapping of audiobooks to e-books: twenty questions on three indexes. */
@NullMarked
package dev.dynaloom.samples.audiobooks;

import org.jspecify.annotations.NullMarked;
