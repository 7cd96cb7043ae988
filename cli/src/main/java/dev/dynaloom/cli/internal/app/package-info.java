/** The application's tables, and the names and arguments that users type for them. */
@NullMarked
package dev.dynaloom.cli.internal.app;

import org.jspecify.annotations.NullMarked;
