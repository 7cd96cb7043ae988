/** The design report: one set of facts, written as a page, as Markdown and as JSON. */
@NullMarked
package dev.dynaloom.maven.internal.report;

import org.jspecify.annotations.NullMarked;
