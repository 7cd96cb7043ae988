/** One class for each command. */
@NullMarked
package dev.dynaloom.cli.internal.command;

import org.jspecify.annotations.NullMarked;
