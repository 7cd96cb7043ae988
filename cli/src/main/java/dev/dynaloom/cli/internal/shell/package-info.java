/** The person or script at the other end: output, questions, progress and signals. */
@NullMarked
package dev.dynaloom.cli.internal.shell;

import org.jspecify.annotations.NullMarked;
