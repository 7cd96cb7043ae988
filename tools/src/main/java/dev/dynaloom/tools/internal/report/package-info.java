/** The design report: one set of facts, written as a page, as Markdown and as JSON. */
@NullMarked
package dev.dynaloom.tools.internal.report;

import org.jspecify.annotations.NullMarked;
