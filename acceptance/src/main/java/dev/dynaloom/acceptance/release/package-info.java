/**
 * The models of release 0.1.0, which between them use every annotation and option. Later changes
 * must keep them compiling unedited: put a new feature's model in a package of its own.
 */
@NullMarked
package dev.dynaloom.acceptance.release;

import org.jspecify.annotations.NullMarked;
