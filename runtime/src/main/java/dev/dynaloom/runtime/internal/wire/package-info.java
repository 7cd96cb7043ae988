/**
 * Takes the rows out of a response's bytes before the SDK parses them, and reads them from there.
 */
@NullMarked
package dev.dynaloom.runtime.internal.wire;

import org.jspecify.annotations.NullMarked;
