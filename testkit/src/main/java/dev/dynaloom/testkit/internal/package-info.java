/** Installs and runs the engine. Not part of the API. */
@NullMarked
package dev.dynaloom.testkit.internal;

import org.jspecify.annotations.NullMarked;
