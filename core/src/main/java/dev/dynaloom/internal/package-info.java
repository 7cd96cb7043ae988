/** What the compiler and the runtime share. Users do not call it. */
@NullMarked
package dev.dynaloom.internal;

import org.jspecify.annotations.NullMarked;
