/** The models of release 0.2.0, which use the annotations and options that it added. */
@NullMarked
package dev.dynaloom.acceptance.release02;

import org.jspecify.annotations.NullMarked;
