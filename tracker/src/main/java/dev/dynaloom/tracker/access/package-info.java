/** Who may call: members by their API keys, and the operator. */
@NullMarked
package dev.dynaloom.tracker.access;

import org.jspecify.annotations.NullMarked;
