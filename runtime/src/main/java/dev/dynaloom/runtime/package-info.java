/**
 * The types that a generated table takes and returns. Start at {@link
 * dev.dynaloom.runtime.DynaloomTable}, {@link dev.dynaloom.runtime.EntityStore} and {@link
 * dev.dynaloom.runtime.Query}.
 *
 * <p>A test may mock these interfaces, and construct these records and exceptions. A later release
 * may add methods to an interface, and constants to an enum, so give a switch over one a default.
 * It may add components to a record, whose present constructor then stays, so read a record by its
 * accessors and not by a record pattern.
 */
@NullMarked
package dev.dynaloom.runtime;

import org.jspecify.annotations.NullMarked;
