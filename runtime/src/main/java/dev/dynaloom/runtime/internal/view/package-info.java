/** Reads that ask only for the attributes that a role may see. */
@NullMarked
package dev.dynaloom.runtime.internal.view;

import org.jspecify.annotations.NullMarked;
