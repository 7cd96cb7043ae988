/** What every step speaks of: needs, keys, slots and indexes. */
@NullMarked
package dev.dynaloom.processor.internal.plan.key;

import org.jspecify.annotations.NullMarked;
