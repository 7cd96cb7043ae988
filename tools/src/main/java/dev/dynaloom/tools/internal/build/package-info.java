/** A build's files, and how it fails. */
@NullMarked
package dev.dynaloom.tools.internal.build;

import org.jspecify.annotations.NullMarked;
