/** What a build tool or a command line calls: generate, validate, lock, report, export, import. */
@NullMarked
package dev.dynaloom.tools.internal.workflow;

import org.jspecify.annotations.NullMarked;
