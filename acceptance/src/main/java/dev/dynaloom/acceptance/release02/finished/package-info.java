// A fixture of release 0.2.0. Later changes must keep it passing unedited.
/** The model in {@code after} once its changes are finished, with the lock that says so. */
@NullMarked
package dev.dynaloom.acceptance.release02.finished;

import org.jspecify.annotations.NullMarked;
