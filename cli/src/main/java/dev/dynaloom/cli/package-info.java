/** The command line for the people who run a table. */
@NullMarked
package dev.dynaloom.cli;

import org.jspecify.annotations.NullMarked;
