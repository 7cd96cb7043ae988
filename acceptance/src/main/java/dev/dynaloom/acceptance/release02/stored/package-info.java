// A fixture of release 0.2.0. Later changes must keep it passing unedited.
/** Models of the forms that release 0.2.0 first stored. No client need use their whole API. */
@NullMarked
package dev.dynaloom.acceptance.release02.stored;

import org.jspecify.annotations.NullMarked;
