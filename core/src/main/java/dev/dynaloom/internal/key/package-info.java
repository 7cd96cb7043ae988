/** Turns stored values into keys and back, keeping values distinct, ordered and whole. */
@NullMarked
package dev.dynaloom.internal.key;

import org.jspecify.annotations.NullMarked;
