// A fixture of release 0.2.0. Later changes must keep it passing unedited.
/** The first of three revisions of one model. */
@NullMarked
package dev.dynaloom.acceptance.release02.before;

import org.jspecify.annotations.NullMarked;
