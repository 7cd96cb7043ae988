// A fixture of release 0.2.0. Later changes must keep it passing unedited.
/** The next revision of the model in {@code before}, whose lock it took over. */
@NullMarked
package dev.dynaloom.acceptance.release02.after;

import org.jspecify.annotations.NullMarked;
